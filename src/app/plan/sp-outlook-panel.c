/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-outlook-panel.h"

#include "app/plan/sp-plan-aim.h"
#include "app/plan/sp-plan-input.h"
#include "app/plan/sp-skill-rows.h"
#include "app/widgets/sp-number.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "optimize/skills/sp-outlook-notes.h"
#include "optimize/skills/sp-races.h"

#include <glib/gi18n.h>

typedef struct {
  SpBuild build;
  SpRuleSet rules;
  SpOutlookOptions options;
} Question;

struct _SpOutlookPanel {
  SpPanel parent_instance;

  /* The level that the player has asked for, or 0. */
  int wanted_level;
  SpOutlook *outlook;

  GtkSpinButton *level;
  GtkWidget *apply;
  GtkWidget *advice;
  GtkListBox *goals;
  GtkListBox *steps;
};

G_DEFINE_FINAL_TYPE(SpOutlookPanel, sp_outlook_panel, SP_TYPE_PANEL)

static gpointer
look_ahead(gconstpointer data, GCancellable *cancellable)
{
  const Question *question = data;

  return sp_outlook_new(&question->build, question->rules, question->options, cancellable);
}

static void
show_rows(GtkListBox *list, guint length)
{
  sp_plan_list_truncate(list, length);
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(list)), length > 0);
}

static void
show_outlook(gpointer owner, gpointer result)
{
  SpOutlookPanel *self = owner;
  SpOutlook *outlook = result;
  const SpRuleSet rules = sp_document_get_rules(sp_panel_get_document(self));
  g_autofree char *advice = sp_outlook_describe(outlook);

  g_clear_pointer(&self->outlook, sp_outlook_free);
  self->outlook = outlook;
  sp_label_update(self->advice, advice);
  for (int i = 0; i < outlook->n_goals; i++)
    sp_skill_row_put(self->goals, (guint)i,
                     sp_goal_row_new(&outlook->goals[i], &outlook->build, rules));
  for (guint i = 0; i < outlook->steps->len; i++) {
    SpScheduleStep step = g_array_index(outlook->steps, SpScheduleStep, i);

    step.advance.level = MAX(step.advance.level, sp_panel_get_build(self)->character.level);
    sp_skill_row_put(self->steps, i, sp_step_row_new(&step, SP_LEVEL_MAX));
  }
  show_rows(self->goals, outlook->n_goals);
  show_rows(self->steps, outlook->steps->len);
  sp_widget_set_class(self->advice, "stale", false);
  gtk_widget_set_sensitive(self->apply, !sp_build_equal(&outlook->build, sp_panel_get_build(self)));
}

static void
apply_cb(SpOutlookPanel *self)
{
  SpDocument *document = sp_panel_get_document(self);
  g_autofree char *message = g_strdup_printf(_("Took the plan’s skills, at level %d."),
                                             self->outlook->build.character.level);

  self->wanted_level = self->outlook->build.character.level;
  sp_document_set_build(document, &self->outlook->build);
  sp_document_say(document, message, true);
}

static void
level_changed_cb(SpOutlookPanel *self)
{
  self->wanted_level = gtk_spin_button_get_value_as_int(self->level);
  sp_panel_refresh(self);
}

/* That of the next stage of the game. */
static int
usual_level(int present)
{
  for (int i = 0; i < SP_N_STAGES; i++)
    if (sp_stage_get(i)->file->build.character.level > present)
      return sp_stage_get(i)->file->build.character.level;
  return present;
}

static void
sp_outlook_panel_refresh(SpPanel *panel)
{
  static const SpWork work = {look_ahead, show_outlook, g_free, (GDestroyNotify)sp_outlook_free};
  SpOutlookPanel *self = SP_OUTLOOK_PANEL(panel);
  const SpObjective objective = sp_plan_aim_get_objective(sp_panel_get_document(self));
  const SpBuild *build = sp_panel_get_build(self);
  const int present = build->character.level;
  const int level = self->wanted_level ? MAX(self->wanted_level, present) : usual_level(present);
  const Question question = {
      *build,
      objective.rules,
      {level, objective.foes, objective.foes ? SP_DUEL_QUICK_FIGHTS : SP_DUEL_FIGHTS},
  };

  g_signal_handlers_block_by_func(self->level, level_changed_cb, self);
  gtk_spin_button_set_range(self->level, present, SP_LEVEL_MAX);
  if (gtk_spin_button_get_value_as_int(self->level) != level)
    gtk_spin_button_set_value(self->level, level);
  g_signal_handlers_unblock_by_func(self->level, level_changed_cb, self);
  gtk_widget_set_sensitive(self->apply, false);
  sp_widget_set_class(self->advice, "stale", self->outlook != NULL);
  sp_panel_start_work(self, &work, g_memdup2(&question, sizeof question));
}

static void
sp_outlook_panel_finalize(GObject *object)
{
  g_clear_pointer(&SP_OUTLOOK_PANEL(object)->outlook, sp_outlook_free);
  G_OBJECT_CLASS(sp_outlook_panel_parent_class)->finalize(object);
}

static void
sp_outlook_panel_class_init(SpOutlookPanelClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sp_outlook_panel_finalize;
  SP_PANEL_CLASS(klass)->refresh = sp_outlook_panel_refresh;
}

static GtkListBox *
add_list(GtkWidget *columns, const char *name, const char *title)
{
  GtkWidget *column =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "hexpand",
                   TRUE, "valign", GTK_ALIGN_START, "visible", FALSE, NULL);
  GtkWidget *list =
      g_object_new(GTK_TYPE_LIST_BOX, "name", name, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class(list, "boxed-list");
  gtk_widget_add_css_class(list, "dense");
  sp_widget_set_label(list, title);
  gtk_box_append(GTK_BOX(column), sp_label_new(title, "note"));
  gtk_box_append(GTK_BOX(column), list);
  sp_wrap_box_append(SP_WRAP_BOX(columns), column);
  return GTK_LIST_BOX(list);
}

static void
sp_outlook_panel_init(SpOutlookPanel *self)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *columns = sp_wrap_box_new(18, 12);

  self->level = GTK_SPIN_BUTTON(sp_number_new(_("Level to plan for"), 1, SP_LEVEL_MAX));
  self->apply = g_object_new(GTK_TYPE_BUTTON, "label", _("Apply Plan"), "hexpand", TRUE, "halign",
                             GTK_ALIGN_END, NULL);
  self->advice = sp_paragraph_new(_("Playing each form’s duels…"), NULL);
  self->goals = add_list(columns, "goals", _("Each form, taken as far as the slots go"));
  self->steps = add_list(columns, "order", _("The order to train in"));
  sp_widget_set_tooltip(self->apply, _("Give the build this level, these skills and the form"));
  g_signal_connect_swapped(self->level, "value-changed", G_CALLBACK(level_changed_cb), self);
  g_signal_connect_swapped(self->apply, "clicked", G_CALLBACK(apply_cb), self);

  gtk_box_append(GTK_BOX(header), sp_label_new(_("Looking ahead to level"), "heading"));
  gtk_box_append(GTK_BOX(header), GTK_WIDGET(self->level));
  gtk_box_append(GTK_BOX(header), self->apply);
  gtk_box_append(GTK_BOX(box), header);
  gtk_box_append(GTK_BOX(box), self->advice);
  gtk_box_append(GTK_BOX(box), columns);
  adw_bin_set_child(ADW_BIN(self), box);
}
