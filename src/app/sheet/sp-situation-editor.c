/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-situation-editor.h"

#include "app/sheet/sp-key-control.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"
#include "plan/sp-review.h"

#include <glib/gi18n.h>

enum {
  SUMMARY_WORDS = 3,
};

static const struct {
  gsize offset;
  const char *word;
} flags[] = {
    {offsetof(SpBuild, situation.moved), N_("moved")},
    {offsetof(SpBuild, situation.target_attacked), N_("attacked")},
    {offsetof(SpBuild, situation.target_approached), N_("approached")},
    {offsetof(SpBuild, situation.target_saber), N_("duel")},
    {offsetof(SpBuild, situation.flat_footed), N_("stuck")},
};

struct _SpSituationEditor {
  SpPanel parent_instance;

  SpKeyControl *ac;
  SpKeyControl *dr;
  SpKeyControl *hp;
};

G_DEFINE_FINAL_TYPE(SpSituationEditor, sp_situation_editor, SP_TYPE_PANEL)

static void
sp_situation_editor_refresh(SpPanel *panel)
{
  SpSituationEditor *self = SP_SITUATION_EDITOR(panel);
  const SpTarget *target = &sp_panel_get_build(self)->target;

  sp_key_control_set_usual(self->ac, sp_target_own_ac(target));
  sp_key_control_set_usual(self->dr, sp_target_own_dr(target));
  sp_key_control_set_usual(self->hp, sp_target_hp(target));
}

static void
sp_situation_editor_class_init(SpSituationEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_situation_editor_refresh;

  g_type_ensure(SP_TYPE_KEY_CONTROL);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-situation-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, SpSituationEditor, ac);
  gtk_widget_class_bind_template_child(widget_class, SpSituationEditor, dr);
  gtk_widget_class_bind_template_child(widget_class, SpSituationEditor, hp);
}

static void
sp_situation_editor_init(SpSituationEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

char *
sp_situation_summarize(const SpBuild *build)
{
  const SpSituation *situation = &build->situation;
  g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
  GString *text = g_string_new(_("Situation"));

  if (build->target.ac.is_set || build->target.dr.is_set || build->target.hp.is_set)
    g_ptr_array_add(words, g_strdup(_("set figures")));
  if (situation->target_state != SP_TARGET_STATE_ALERT)
    g_ptr_array_add(words, sp_name_in_sentence(SP_TYPE_TARGET_STATE, situation->target_state));
  for (gsize i = 0; i < G_N_ELEMENTS(flags); i++)
    if (G_STRUCT_MEMBER(bool, build, flags[i].offset))
      g_ptr_array_add(words, g_strdup(_(flags[i].word)));
  if (situation->spell_recency)
    g_ptr_array_add(words, g_strdup(_("spell")));
  if (situation->study)
    g_ptr_array_add(words, g_strdup(_("study")));

  for (guint i = 0; i < MIN(words->len, SUMMARY_WORDS); i++)
    g_string_append_printf(text, "%s %s", i ? "," : ":", (char *)words->pdata[i]);
  if (words->len > SUMMARY_WORDS)
    g_string_append_printf(text, " +%u", words->len - SUMMARY_WORDS);
  return g_string_free(text, FALSE);
}
