/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-skills-panel.h"

#include "app/plan/sp-outlook-panel.h"
#include "app/plan/sp-plan-aim.h"
#include "app/plan/sp-plan-input.h"
#include "app/plan/sp-skill-rows.h"
#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

typedef struct {
  GArray *advances;
  SpSchedule *schedule;
} Answer;

struct _SpSkillsPanel {
  SpPanel parent_instance;

  AdwBin *columns;
  GtkWidget *advances_column;
  GtkLabel *advances_note;
  GtkListBox *advances;
  GtkWidget *schedule_column;
  GtkLabel *schedule_note;
  GtkListBox *schedule;
};

G_DEFINE_FINAL_TYPE(SpSkillsPanel, sp_skills_panel, SP_TYPE_PANEL)

static void
free_answer(gpointer data)
{
  Answer *answer = data;

  g_array_unref(answer->advances);
  sp_schedule_free(answer->schedule);
  g_free(answer);
}

static gpointer
plan(gconstpointer data, GCancellable *cancellable G_GNUC_UNUSED)
{
  const SpPlanInput *input = data;
  Answer *answer = g_new(Answer, 1);

  answer->advances = sp_advances_rank(&input->file->build, input->objective.rules,
                                      sp_goal_without_duels(input->objective.goal));
  answer->schedule = sp_schedule_new(&input->file->build, input->objective.rules);
  return answer;
}

static void
show_advances(SpSkillsPanel *self, const GArray *advances)
{
  SpGoal goal = sp_goal_without_duels(sp_plan_aim_get_objective(sp_panel_get_document(self)).goal);
  const char *note = goal == SP_GOAL_MOST_DAMAGE
                         ? _("By the damage per turn that your best form gains for each slot.")
                         : _("By the damage taken that your best form saves for each slot.");

  for (guint i = 0; i < advances->len; i++) {
    sp_skill_row_put(self->advances, i,
                     sp_advance_row_new(&g_array_index(advances, SpRankedAdvance, i),
                                        sp_panel_get_document(self)));
  }
  sp_plan_list_truncate(self->advances, advances->len);
  sp_label_update(self->advances_note,
                  advances->len > 0 ? note : _("No advance is left that bears on this fight."));
}

static void
show_schedule(SpSkillsPanel *self, const SpSchedule *schedule)
{
  const GArray *steps = schedule->steps;
  g_autoptr(GString) note =
      g_string_new(steps->len > 0 ? _("From a new character to this build’s skills.")
                                  : _("This build has only its starting skills."));

  if (schedule->slots_saved > 0) {
    g_string_append_printf(note,
                           ngettext(" Shien and Djem So raise each other, which saves %d slot.",
                                    " Shien and Djem So raise each other, which saves %d slots.",
                                    schedule->slots_saved),
                           schedule->slots_saved);
  }
  for (guint i = 0; i < steps->len; i++)
    sp_skill_row_put(self->schedule, i,
                     sp_step_row_new(&g_array_index(steps, SpScheduleStep, i),
                                     sp_panel_get_build(self)->character.level));
  sp_plan_list_truncate(self->schedule, steps->len);
  sp_label_update(self->schedule_note, note->str);
}

static void
show_answer(gpointer owner, gpointer result)
{
  SpSkillsPanel *self = owner;
  Answer *answer = result;
  bool had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->advances)) != NULL;

  show_advances(self, answer->advances);
  show_schedule(self, answer->schedule);
  if (had_focus && !gtk_widget_get_focus_child(GTK_WIDGET(self->advances)))
    gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
  free_answer(answer);
}

static void
advance_activated_cb(GtkWidget *self, const char *action G_GNUC_UNUSED, GVariant *parameter)
{
  SpDocument *document = sp_panel_get_document(self);
  SpBuild build = *sp_document_get_build(document);
  g_autofree char *message = NULL;
  int skill;
  int rank;

  g_variant_get(parameter, "(ii)", &skill, &rank);
  build.skills[skill] = rank;
  message =
      g_strdup_printf(_("Advanced %s to %s."), sp_catalogue_skill(skill)->name, sp_rank_name(rank));
  sp_document_set_build(document, &build);
  sp_document_say(document, message, true);
}

static void
sp_skills_panel_refresh(SpPanel *self)
{
  static const SpWork work = {plan, show_answer, sp_plan_input_free, free_answer};

  sp_panel_start_work(self, &work, sp_plan_input_new(self));
}

static void
sp_skills_panel_class_init(SpSkillsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_skills_panel_refresh;

  g_type_ensure(SP_TYPE_OUTLOOK_PANEL);
  g_type_ensure(SP_TYPE_SCROLLER);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-skills-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, SpSkillsPanel, columns);
  gtk_widget_class_bind_template_child(widget_class, SpSkillsPanel, advances_column);
  gtk_widget_class_bind_template_child(widget_class, SpSkillsPanel, advances_note);
  gtk_widget_class_bind_template_child(widget_class, SpSkillsPanel, advances);
  gtk_widget_class_bind_template_child(widget_class, SpSkillsPanel, schedule_column);
  gtk_widget_class_bind_template_child(widget_class, SpSkillsPanel, schedule_note);
  gtk_widget_class_bind_template_child(widget_class, SpSkillsPanel, schedule);
  gtk_widget_class_install_action(widget_class, "skills.advance", "(ii)", advance_activated_cb);
}

static void
sp_skills_panel_init(SpSkillsPanel *self)
{
  GtkWidget *columns = sp_wrap_box_new(18, 18);

  gtk_widget_init_template(GTK_WIDGET(self));
  sp_wrap_box_append(SP_WRAP_BOX(columns), self->advances_column);
  sp_wrap_box_append(SP_WRAP_BOX(columns), self->schedule_column);
  adw_bin_set_child(self->columns, columns);
}
