/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-situation-editor.h"

#include "app/sheet/sp-key-control.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"
#include "plan/sp-review.h"

#include <glib/gi18n.h>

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

void
sp_situation_describe(const SpSituation *situation, GPtrArray *clauses)
{
  const struct {
    bool holds;
    const char *phrase;
  } flags[] = {
      {situation->moved, _("You just moved")},
      {situation->target_attacked, _("It attacked you")},
      {situation->target_approached, _("It stepped toward you")},
      {situation->target_saber, _("It has a lightsaber")},
      {situation->flat_footed, _("Stuck together")},
  };
  g_autofree char *state = sp_name_in_sentence(SP_TYPE_TARGET_STATE, situation->target_state);

  if (situation->target_state != SP_TARGET_STATE_ALERT)
    g_ptr_array_add(clauses, g_strdup_printf(_("It is %s"), state));
  for (gsize i = 0; i < G_N_ELEMENTS(flags); i++)
    if (flags[i].holds)
      g_ptr_array_add(clauses, g_strdup(flags[i].phrase));
  if (situation->spell_recency)
    g_ptr_array_add(clauses, g_strdup_printf(ngettext("Your last spell counts for %d turn",
                                                      "Your last spell counts for %d turns",
                                                      situation->spell_recency),
                                             situation->spell_recency));
  if (situation->study)
    g_ptr_array_add(clauses, g_strdup_printf(_("Your study of it is %d"), situation->study));
}
