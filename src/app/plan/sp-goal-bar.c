/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-goal-bar.h"

#include "app/plan/sp-plan-aim.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-wrap-box.h"
#include "base/sp-text.h"
#include "rules/explain/sp-property-notes.h"

#include <glib/gi18n.h>

struct _SpGoalBar {
  SpPanel parent_instance;

  SpPicker *goal;
  SpPicker *foes;
  SpPicker *essential;
};

G_DEFINE_FINAL_TYPE(SpGoalBar, sp_goal_bar, SP_TYPE_PANEL)

static void
fill_goals(GPtrArray *choices, gpointer self)
{
  static const struct {
    SpGoal goal;
    const char *meaning;
  } goals[] = {
      {SP_GOAL_WIN, N_("The best chance to win, then the fewest hit points lost")},
      {SP_GOAL_MOST_DAMAGE, N_("A steady rate, whatever you take in return")},
      {SP_GOAL_LEAST_TOTAL_TAKEN, N_("Spells and other special attacks included")},
      {SP_GOAL_LEAST_TAKEN, N_("Blows alone")},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(goals); i++) {
    SpChoice *choice =
        sp_choice_add(choices, sp_goal_name(goals[i].goal),
                      goals[i].goal == sp_plan_aim_get_objective(sp_panel_get_document(self)).goal);

    choice->value = goals[i].goal;
    choice->facts = g_strdup(_(goals[i].meaning));
  }
}

static const char *
name_foes(SpGoalBar *self, const SpMonsterList *foes)
{
  if (!foes)
    return _("The target");
  return foes == sp_catalogue_quest(sp_panel_get_build(self)->character.role) ? _("Your quest")
                                                                              : foes->name;
}

static void
add_foes(GPtrArray *choices, SpGoalBar *self, const SpMonsterList *foes)
{
  SpChoice *choice =
      sp_choice_add(choices, name_foes(self, foes),
                    foes == sp_plan_aim_get_objective(sp_panel_get_document(self)).foes);
  GString *names = g_string_new(foes ? NULL : sp_panel_get_build(self)->target.monster->name);

  for (guint i = 0; foes && i < foes->n_monsters; i++)
    sp_text_append_entry(names, "%s", foes->monsters[i]->name);
  choice->data = foes;
  choice->facts = g_string_free(names, FALSE);
}

static void
fill_foes(GPtrArray *choices, gpointer self)
{
  add_foes(choices, self, NULL);
  add_foes(choices, self, sp_catalogue_quest(sp_panel_get_build(self)->character.role));
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MILESTONES); i++)
    add_foes(choices, self, sp_catalogue_record(SP_CATALOGUE_MILESTONES, (int)i));
}

/* What the character has can be kept, and the important ones that it lacks can be asked of an
 * outfit. */
static void
fill_essential(GPtrArray *choices, gpointer self)
{
  SpPropertySet essential = sp_plan_aim_get_essential(sp_panel_get_document(self));
  SpPropertySet held = sp_panel_get_report(self)->hero.properties;
  SpPropertySet offered =
      sp_properties_union(sp_properties_union(held, essential), sp_properties_important());

  for (SpProperty property = 0; property < SP_N_PROPERTIES; property++) {
    const SpPropertyInfo *info = sp_catalogue_record(SP_CATALOGUE_PROPERTIES, (int)property);
    SpChoice *choice;

    if (!info->combat || !sp_properties_has(offered, property))
      continue;
    choice = sp_choice_add(choices, info->name, sp_properties_has(essential, property));
    choice->value = (int)property;
    if (!sp_properties_has(held, property))
      choice->facts = g_strdup(_("You lack it, so an outfit would have to give it"));
  }
}

static void
goal_picked_cb(SpGoalBar *self, SpChoice *choice)
{
  sp_plan_aim_set_goal(sp_panel_get_document(self), choice->value);
}

static void
foes_picked_cb(SpGoalBar *self, SpChoice *choice)
{
  sp_plan_aim_set_foes(sp_panel_get_document(self), choice->data);
}

static void
essential_picked_cb(SpGoalBar *self, SpChoice *choice)
{
  SpDocument *document = sp_panel_get_document(self);
  SpPropertySet essential = sp_plan_aim_get_essential(document);
  SpPropertySet picked = {0};

  sp_properties_add(&picked, choice->value);
  sp_plan_aim_set_essential(document, choice->current ? sp_properties_minus(essential, picked)
                                                      : sp_properties_union(essential, picked));
}

static void
sp_goal_bar_refresh(SpPanel *panel)
{
  SpGoalBar *self = SP_GOAL_BAR(panel);
  SpObjective objective = sp_plan_aim_get_objective(sp_panel_get_document(self));
  SpPropertySet essential = sp_plan_aim_get_essential(sp_panel_get_document(self));
  g_autoptr(GString) kept = g_string_new(NULL);

  for (SpProperty property = 0; property < SP_N_PROPERTIES; property++)
    if (sp_properties_has(essential, property))
      sp_text_append_entry(kept, "%s", sp_property_short_name(property));
  sp_picker_set_text(self->goal, sp_goal_name(objective.goal));
  sp_picker_set_text(self->foes, name_foes(self, objective.foes));
  sp_picker_set_text(self->essential, kept->len ? kept->str : _("Nothing"));
}

static void
sp_goal_bar_class_init(SpGoalBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_goal_bar_refresh;

  g_type_ensure(SP_TYPE_PICKER);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-goal-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, SpGoalBar, goal);
  gtk_widget_class_bind_template_child(widget_class, SpGoalBar, foes);
  gtk_widget_class_bind_template_child(widget_class, SpGoalBar, essential);
  gtk_widget_class_bind_template_callback(widget_class, goal_picked_cb);
  gtk_widget_class_bind_template_callback(widget_class, foes_picked_cb);
  gtk_widget_class_bind_template_callback(widget_class, essential_picked_cb);
}

static void
sp_goal_bar_init(SpGoalBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_picker_set_fill(self->goal, fill_goals, self);
  sp_picker_set_fill(self->foes, fill_foes, self);
  sp_picker_set_fill(self->essential, fill_essential, self);
  sp_picker_allow_several(self->essential);
}
