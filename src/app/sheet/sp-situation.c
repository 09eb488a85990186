/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-situation.h"

#include "app/sheet/sp-facts.h"
#include "app/sheet/sp-place.h"
#include "app/widgets/sp-number.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

enum {
  SUMMARY_WORDS = 3,
};

static const struct {
  gsize offset;
  const char *label;
  const char *word;
} flags[] = {
    {offsetof(SpBuild, situation.moved), N_("You just moved"), N_("moved")},
    {offsetof(SpBuild, situation.target_attacked), N_("It attacked you"), N_("attacked")},
    {offsetof(SpBuild, situation.target_approached), N_("It stepped toward you"), N_("approached")},
    {offsetof(SpBuild, situation.target_saber), N_("It has a lightsaber"), N_("duel")},
    {offsetof(SpBuild, situation.flat_footed), N_("Stuck together"), N_("stuck")},
};

typedef struct {
  gsize offset;
  const char *check_label;
  const char *number_label;
  int min;
  int max;
  int (*own)(const SpTarget *target);
} OverrideKind;

static const OverrideKind overrides[] = {
    {offsetof(SpBuild, target.ac), N_("Set its AC"), N_("Target AC"), SP_TARGET_AC_MIN,
     SP_TARGET_AC_MAX, sp_target_own_ac},
    {offsetof(SpBuild, target.dr), N_("Set its DR"), N_("Target DR"), 0, SP_TARGET_DR_MAX,
     sp_target_own_dr},
    {offsetof(SpBuild, target.hp), N_("Set its HP"), N_("Target hit points"), 1, SP_TARGET_HP_MAX,
     sp_target_hp},
};

G_DECLARE_FINAL_TYPE(SpOverrideEditor, sp_override_editor, SP, OVERRIDE_EDITOR, GtkBox)

struct _SpOverrideEditor {
  GtkBox parent_instance;

  const OverrideKind *kind;
  SpPlace field;
  bool refreshing;
  GtkCheckButton *check;
  GtkSpinButton *number;
};

G_DEFINE_FINAL_TYPE(SpOverrideEditor, sp_override_editor, GTK_TYPE_BOX)

static void
refresh_override(SpOverrideEditor *self)
{
  const SpOverride *override = sp_place_peek(self->field);
  const SpTarget *target = &sp_document_get_build(self->field.document)->target;

  self->refreshing = true;
  gtk_check_button_set_active(self->check, override->is_set);
  gtk_spin_button_set_value(self->number,
                            override->is_set ? override->value : self->kind->own(target));
  self->refreshing = false;
}

/* Changing the number sets the figure, with no need to tick the box first. */
static void
override_edited_cb(SpOverrideEditor *self, gpointer control)
{
  SpOverride override = {.is_set =
                             control == self->number || gtk_check_button_get_active(self->check)};

  if (self->refreshing)
    return;
  if (override.is_set)
    override.value = gtk_spin_button_get_value_as_int(self->number);
  sp_place_write(self->field, &override, sizeof override);
}

static void
sp_override_editor_class_init(SpOverrideEditorClass *klass G_GNUC_UNUSED)
{
}

static void
sp_override_editor_init(SpOverrideEditor *self G_GNUC_UNUSED)
{
}

static GtkWidget *
make_override(SpDocument *document, const OverrideKind *kind)
{
  SpOverrideEditor *self = g_object_new(sp_override_editor_get_type(), "spacing", 2, NULL);

  self->kind = kind;
  self->field = (SpPlace){document, SP_PLACE_IN_BUILD, kind->offset};
  self->check = GTK_CHECK_BUTTON(gtk_check_button_new_with_label(_(kind->check_label)));
  self->number = GTK_SPIN_BUTTON(sp_number_new(_(kind->number_label), kind->min, kind->max));
  g_signal_connect_swapped(self->check, "toggled", G_CALLBACK(override_edited_cb), self);
  g_signal_connect_swapped(self->number, "value-changed", G_CALLBACK(override_edited_cb), self);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->check));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->number));
  sp_widget_follow_now(self, document, G_CALLBACK(refresh_override));
  return GTK_WIDGET(self);
}

static SpWrapBox *
add_line(GtkWidget *box)
{
  GtkWidget *line = sp_wrap_box_new(12, 4);

  gtk_box_append(GTK_BOX(box), line);
  return SP_WRAP_BOX(line);
}

static void
add_number(SpWrapBox *line, SpPlace field, const char *label, int max, const char *tooltip)
{
  GtkWidget *number = sp_captioned_new(label, sp_place_number_new(field, label, 0, max));

  gtk_widget_set_tooltip_text(number, tooltip);
  sp_wrap_box_append(line, number);
}

GtkWidget *
sp_situation_editor_new(SpDocument *document)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  SpWrapBox *line = add_line(box);

  gtk_widget_add_css_class(box, "fold-content");
  for (gsize i = 0; i < G_N_ELEMENTS(flags); i++)
    sp_wrap_box_append(line,
                       sp_place_check_new((SpPlace){document, SP_PLACE_IN_BUILD, flags[i].offset},
                                          _(flags[i].label)));

  line = add_line(box);
  sp_wrap_box_append(
      line, sp_captioned_new(_("It is"),
                             sp_place_enum_new(SP_BUILD_PLACE(document, situation.target_state),
                                               _("Target state"), SP_TYPE_TARGET_STATE, NULL)));
  add_number(line, SP_BUILD_PLACE(document, situation.spell_recency), _("Spell recency"),
             SP_SPELL_RECENCY_MAX,
             _("Turns for which your last spell still counts, for Niman and bladesong"));
  add_number(line, SP_BUILD_PLACE(document, situation.study), _("Study"), SP_STUDY_MAX,
             _("Your study stacks already on the target"));

  line = add_line(box);
  for (gsize i = 0; i < G_N_ELEMENTS(overrides); i++)
    sp_wrap_box_append(line, make_override(document, &overrides[i]));
  return box;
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
