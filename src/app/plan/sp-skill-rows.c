/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-skill-rows.h"

#include "app/plan/sp-plan-aim.h"
#include "app/sheet/sp-facts.h"
#include "app/widgets/sp-form-color.h"
#include "app/widgets/sp-text-flow.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "optimize/skills/sp-outlook-notes.h"
#include "rules/explain/sp-form-notes.h"

#include <glib/gi18n.h>

/* In characters. They set the widths at which the two lists stand side by side. */
enum {
  ADVANCE_TEXT_WIDTH = 40,
  STEP_TEXT_WIDTH = 22,
  LEVEL_WIDTH = 8,
};

static char *
describe_advance(const SpAdvance *advance)
{
  g_autofree char *skill = sp_skill_dup_label(advance->skill);

  return g_strdup_printf(_("%s to %s"), skill, sp_rank_name(advance->rank));
}

static char *
describe_cost(int cost)
{
  return g_strdup_printf(ngettext("%d slot", "%d slots", cost), cost);
}

static GtkWidget *
append_column(GtkWidget *line, bool expands)
{
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);

  gtk_widget_set_hexpand(column, expands);
  gtk_widget_set_valign(column, GTK_ALIGN_CENTER);
  gtk_box_append(GTK_BOX(line), column);
  return column;
}

static void
append_swatch(GtkWidget *line, SpSkill skill)
{
  GtkWidget *swatch = sp_form_swatch_new(skill < SP_N_FORMS ? (SpForm)skill : SP_FORM_NONE);

  /* Other skills have no colour, but their names line up with the forms'. */
  gtk_widget_set_opacity(swatch, skill < SP_N_FORMS);
  gtk_box_append(GTK_BOX(line), swatch);
}

static GtkWidget *
new_row(GtkWidget *line)
{
  sp_text_flow_adopt_tree(line);
  return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, "focusable",
                      FALSE, NULL);
}

static char *
describe_needs(const SpRankedAdvance *ranked, int level)
{
  const SpAdvance *advance = &ranked->advance;
  g_autofree char *cost = describe_cost(advance->cost);
  int practice = ranked->practice;

  if (advance->level == 0)
    return g_strdup_printf(_("%s, more than you will earn · %d practice"), cost, practice);
  if (advance->level > level)
    return g_strdup_printf(_("%s, at level %d · %d practice"), cost, advance->level, practice);
  return g_strdup_printf(_("%s, now · %d practice"), cost, practice);
}

static char *
describe_effect(const SpRankedAdvance *ranked, SpGoal goal)
{
  SpFigure figure = sp_goal_figure(goal);
  bool is_dealt = goal == SP_GOAL_MOST_DAMAGE;
  g_autofree char *before =
      sp_figure_format(figure, is_dealt ? ranked->before.dealt : ranked->before.taken);
  g_autofree char *after =
      sp_figure_format(figure, is_dealt ? ranked->after.dealt : ranked->after.taken);

  return g_strdup_printf(ranked->is_for_shooting ? _("Shooting %s → %s") : "%s → %s", before,
                         after);
}

static void
append_gain(GtkWidget *column, const SpRankedAdvance *ranked, SpGoal goal)
{
  SpFigure figure = sp_goal_figure(goal);
  double gain = ranked->gain / ranked->advance.cost;
  g_autofree char *change =
      sp_figure_format_change(figure, goal == SP_GOAL_MOST_DAMAGE ? gain : -gain);
  g_autofree char *text = g_strdup_printf(_("%s a slot"), change);
  g_autofree char *effect = describe_effect(ranked, goal);
  const char *no_gain =
      ranked->is_blocked ? _("Blocked by your armor")
      : ranked->advance.skill < SP_N_FORMS && sp_goal_gain(goal, ranked->before, ranked->after) > 0
          ? _("Not yet your best")
          : _("No gain");
  GtkWidget *labels[] = {
      sp_label_new(gain != 0 ? text : no_gain, gain > 0   ? "better"
                                               : gain < 0 ? "worse"
                                                          : "dim-label"),
      sp_label_new(effect, "note"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
    gtk_label_set_xalign(GTK_LABEL(labels[i]), 1);
    gtk_box_append(GTK_BOX(column), labels[i]);
  }
  sp_widget_set_tooltip(labels[1], ranked->is_for_shooting
                                       ? _("Your shooting’s figure, before and after")
                                   : ranked->advance.skill < SP_N_FORMS
                                       ? _("This form’s own figure, before and after")
                                       : _("Your best form’s figure, before and after"));
}

GtkWidget *
sp_advance_row_new(const SpRankedAdvance *ranked, SpDocument *document)
{
  const SpAdvance *advance = &ranked->advance;
  g_autofree char *title = describe_advance(advance);
  g_autofree char *needs = describe_needs(ranked, sp_document_get_build(document)->character.level);
  g_autofree char *action = g_strdup_printf(_("Advance %s"), title);
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *button = sp_icon_button_new("sp-plus-symbolic", action);
  GtkWidget *text;

  append_swatch(line, advance->skill);
  text = append_column(line, true);
  sp_box_append_paragraph(text, title, "heading", ADVANCE_TEXT_WIDTH);
  sp_box_append_paragraph(text, needs, "caption", ADVANCE_TEXT_WIDTH);
  if (advance->skill < SP_N_FORMS) {
    sp_box_append_paragraph(
        text, sp_form_describe_training((SpForm)advance->skill, sp_document_get_rules(document)),
        "note", ADVANCE_TEXT_WIDTH);
  }
  if (ranked->opens_forms) {
    g_autofree char *opening =
        g_strdup_printf(_("Forms cannot reach %s before it."), sp_rank_name(advance->rank));

    sp_box_append_paragraph(text, opening, "note", ADVANCE_TEXT_WIDTH);
  }
  append_gain(append_column(line, false), ranked,
              sp_goal_without_duels(sp_plan_aim_get_objective(document).goal));

  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(ii)", advance->skill, advance->rank);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "skills.advance");
  gtk_box_append(GTK_BOX(line), button);
  return new_row(line);
}

GtkWidget *
sp_goal_row_new(const SpFormGoal *goal, const SpBuild *planned, SpRuleSet rules)
{
  g_autofree char *title = describe_advance(&(SpAdvance){SP_FORM_SKILL(goal->form), goal->rank});
  g_autofree char *cost = goal->cost > 0 ? describe_cost(goal->cost) : g_strdup(_("Trained"));
  g_autofree char *result = sp_outlook_describe_result(&goal->duel);
  g_autofree char *unmet = sp_form_goal_describe_condition(goal, planned, rules);
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *slots = sp_label_new(cost, "note");
  GtkWidget *text;

  append_swatch(line, SP_FORM_SKILL(goal->form));
  text = append_column(line, true);
  sp_box_append_paragraph(text, title, NULL, STEP_TEXT_WIDTH);
  if (unmet)
    sp_box_append_paragraph(text, unmet, "note", ADVANCE_TEXT_WIDTH);
  gtk_box_append(GTK_BOX(line), sp_label_new(result, NULL));
  gtk_label_set_width_chars(GTK_LABEL(slots), LEVEL_WIDTH);
  gtk_label_set_xalign(GTK_LABEL(slots), 1);
  gtk_box_append(GTK_BOX(line), slots);
  return new_row(line);
}

GtkWidget *
sp_step_row_new(const SpScheduleStep *step, int present_level)
{
  const SpAdvance *advance = &step->advance;
  g_autofree char *title = describe_advance(advance);
  g_autofree char *cost = describe_cost(advance->cost);
  g_autofree char *level =
      advance->level > 0 ? g_strdup_printf(_("Level %d"), advance->level) : g_strdup(_("No slots"));
  bool is_late = advance->level == 0 || advance->level > present_level;
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *label = sp_label_new(level, is_late ? "worse" : "dim-label");
  GtkWidget *text;

  gtk_label_set_width_chars(GTK_LABEL(label), LEVEL_WIDTH);
  gtk_box_append(GTK_BOX(line), label);
  append_swatch(line, advance->skill);
  text = append_column(line, true);
  sp_box_append_paragraph(text, title, NULL, STEP_TEXT_WIDTH);
  if (step->lends_to != SP_SKILL_NONE) {
    g_autofree char *loan =
        g_strdup_printf(_("Raises %s to %s"), sp_catalogue_skill(step->lends_to)->name,
                        sp_rank_name(step->lent_rank));

    sp_box_append_paragraph(text, loan, "note", STEP_TEXT_WIDTH);
  }
  if (step->is_added)
    sp_box_append_paragraph(text, _("Not in the build, but its forms need it first"), "note",
                            STEP_TEXT_WIDTH);
  gtk_box_append(GTK_BOX(line), sp_label_new(cost, "note"));
  return new_row(line);
}

/* Copies the short labels of @new into @old. False if that would not make them alike, because they
 * differ in their widgets or in a paragraph, as the rows of two different advances do. */
static bool
copy_figures(GtkWidget *old, GtkWidget *new)
{
  GtkWidget *old_child = gtk_widget_get_first_child(old);
  GtkWidget *new_child = gtk_widget_get_first_child(new);

  if (GTK_IS_LABEL(old) && GTK_IS_LABEL(new)) {
    const char *text = gtk_label_get_label(GTK_LABEL(new));
    g_auto(GStrv) classes = gtk_widget_get_css_classes(new);
    g_auto(GStrv) old_classes = gtk_widget_get_css_classes(old);

    if (gtk_label_get_wrap(GTK_LABEL(old)))
      return g_str_equal(text, gtk_label_get_label(GTK_LABEL(old)));
    sp_label_update(old, text);
    if (!g_strv_equal((const char *const *)classes, (const char *const *)old_classes))
      gtk_widget_set_css_classes(old, (const char **)classes);
  }
  while (old_child && new_child && copy_figures(old_child, new_child)) {
    old_child = gtk_widget_get_next_sibling(old_child);
    new_child = gtk_widget_get_next_sibling(new_child);
  }
  return !old_child && !new_child;
}

void
sp_skill_row_put(GtkListBox *list, guint index, GtkWidget *row)
{
  g_autoptr(GtkWidget) owned = g_object_ref_sink(row);
  GtkWidget *old = GTK_WIDGET(gtk_list_box_get_row_at_index(list, (int)index));

  if (old && copy_figures(old, owned))
    return;
  if (old)
    gtk_list_box_remove(list, old);
  gtk_list_box_insert(list, owned, (int)index);
}
