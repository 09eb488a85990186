/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/plan/sp-outfit-row.h"

#include "app/widgets/sp-form-color.h"
#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-text-flow.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

#define N_COLUMNS 3

/* The goal's own figure comes first. */
static const SpFigure shown_figures[][N_COLUMNS] = {
    [SP_GOAL_MOST_DAMAGE] = {SP_FIGURE_DAMAGE_PER_TURN, SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN,
                             SP_FIGURE_AC},
    [SP_GOAL_LEAST_TAKEN] = {SP_FIGURE_DAMAGE_TAKEN_PER_TURN, SP_FIGURE_DAMAGE_PER_TURN,
                             SP_FIGURE_AC},
    [SP_GOAL_LEAST_TOTAL_TAKEN] = {SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN, SP_FIGURE_DAMAGE_PER_TURN,
                                   SP_FIGURE_AC},
    [SP_GOAL_WIN] = {SP_FIGURE_WIN_CHANCE, SP_FIGURE_HP_LOST, SP_FIGURE_AC},
};

/* In characters, so that the columns line up at any size of text. */
enum {
  DAMAGE_WIDTH = 13,
  AC_WIDTH = 9,
  BUTTON_WIDTH = 6,
};

typedef struct {
  GtkWidget *caption;
  GtkWidget *value;
  GtkWidget *change;
} FigureLabels;

struct _SpOutfitRow {
  GtkListBoxRow parent_instance;

  guint index;
  SpFormBar *swatch;
  GtkWidget *title;
  GtkWidget *losses;
  FigureLabels figures[N_COLUMNS];
  GtkWidget *button;
  GtkWidget *change_box;
  GtkWidget *unchanged;
  GtkWidget *caveats;
};

G_DEFINE_FINAL_TYPE(SpOutfitRow, sp_outfit_row, GTK_TYPE_LIST_BOX_ROW)

static GtkWidget *
append(GtkWidget *box, GtkWidget *child)
{
  gtk_box_append(GTK_BOX(box), child);
  return child;
}

static FigureLabels
append_figure(GtkWidget *parent, int width)
{
  GtkWidget *box = append(parent, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  FigureLabels labels = {.caption = append(box, sp_label_new(NULL, "note"))};
  GtkWidget *line = append(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));

  labels.value = append(line, sp_label_new(NULL, NULL));
  labels.change = append(line, sp_label_new(NULL, "caption"));
  gtk_label_set_width_chars(GTK_LABEL(labels.caption), width);
  gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
  return labels;
}

/* The score is over all the foes, and AC is the same against any. */
static double
get_value(SpFigure figure, SpScore score, const SpFigures *figures)
{
  for (SpGoal goal = 0; goal < G_N_ELEMENTS(shown_figures); goal++)
    if (figure == sp_goal_figure(goal))
      return sp_score_value(score, goal);
  return figure == SP_FIGURE_HP_LOST ? score.hp_lost.mean : figures->values[figure];
}

/* Whether two sampled figures may differ by chance alone. */
static bool
is_within_noise(SpFigure figure, SpScore score, SpScore other)
{
  return (figure == SP_FIGURE_WIN_CHANCE &&
          sp_estimate_compare(score.win_chance, other.win_chance) == 0) ||
         (figure == SP_FIGURE_HP_LOST && sp_estimate_compare(score.hp_lost, other.hp_lost) == 0);
}

static void
show_figure(FigureLabels labels, SpFigure figure, const SpOutfit *outfit,
            const SpOutfitBaseline *baseline)
{
  double value = get_value(figure, outfit->score, &outfit->figures);
  double before = get_value(figure, baseline->score, &baseline->figures);
  int order = is_within_noise(figure, outfit->score, baseline->score)
                  ? 0
                  : sp_figure_compare(figure, value, before);
  g_autofree char *text = sp_figure_format(figure, value);
  g_autofree char *change = sp_figure_format_change(figure, value - before);
  g_autofree char *aside = g_strdup_printf("(%s)", change);

  sp_label_update(labels.caption, sp_figure_short_name(figure));
  sp_label_update(labels.value, text);
  sp_widget_set_class(labels.value, "heading", figure == sp_goal_figure(baseline->objective.goal));
  sp_label_update(labels.change, order != 0 ? aside : NULL);
  sp_widget_set_class(labels.change, "better", order > 0);
  sp_widget_set_class(labels.change, "worse", order < 0);
}

static void
show_button(SpOutfitRow *self, const char *form, bool is_present)
{
  GtkButton *button = GTK_BUTTON(self->button);
  g_autofree char *label = g_strdup_printf(_("Apply the outfit for %s"), form);

  sp_label_update(gtk_button_get_child(button), is_present ? _("In use") : _("Apply"));
  sp_widget_set_label(button, label);
  gtk_button_set_has_frame(button, !is_present);
  sp_widget_set_class(button, "suggested-action", self->index == 0 && !is_present);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), is_present ? NULL : "optimizer.apply");
  gtk_widget_set_sensitive(self->button, !is_present);
}

static void
show_change(GtkWidget *label, SpSlot slot, const SpItem *item, const SpItem *present)
{
  g_autofree char *name = sp_outfit_describe_item(item);
  g_autofree char *present_name = sp_outfit_describe_item(present);
  g_autofree char *tooltip = g_strdup_printf(_("In place of %s"), present_name);
  g_autofree char *markup =
      g_markup_printf_escaped("<span alpha='70%%'>%s</span> %s", sp_slot_name(slot), name);

  gtk_label_set_use_markup(GTK_LABEL(label), TRUE);
  sp_label_update(label, markup);
  sp_widget_set_tooltip(label, present->type ? tooltip : NULL);
}

static void
show_changes(SpOutfitRow *self, SpSlotSet changed, const SpBuild *build, const SpBuild *present)
{
  GtkWidget *label = gtk_widget_get_first_child(self->change_box);

  SP_FOR_SLOTS (slot, changed) {
    if (!label) {
      label = sp_paragraph_new(NULL, "change");
      sp_wrap_box_append(SP_WRAP_BOX(self->change_box), label);
    }
    show_change(label, slot, &build->gear[slot], &present->gear[slot]);
    label = gtk_widget_get_next_sibling(label);
  }
  for (; label; label = gtk_widget_get_next_sibling(label))
    sp_label_update(label, NULL);
}

static void
sp_outfit_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  if (!sp_scroller_skips(widget))
    GTK_WIDGET_CLASS(sp_outfit_row_parent_class)->snapshot(widget, snapshot);
}

static void
sp_outfit_row_class_init(SpOutfitRowClass *klass)
{
  GTK_WIDGET_CLASS(klass)->snapshot = sp_outfit_row_snapshot;
}

static void
sp_outfit_row_init(SpOutfitRow *self)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *line = append(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *title;

  self->swatch = SP_FORM_BAR(append(line, sp_form_swatch_new(SP_FORM_NONE)));
  title = append(line, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_widget_set_hexpand(title, TRUE);
  gtk_widget_set_valign(title, GTK_ALIGN_CENTER);
  self->title = append(title, sp_paragraph_new(NULL, "heading"));
  self->losses = append(title, sp_paragraph_new(NULL, "losses"));
  for (gsize i = 0; i < N_COLUMNS; i++)
    self->figures[i] = append_figure(line, i + 1 < N_COLUMNS ? DAMAGE_WIDTH : AC_WIDTH);
  self->button = append(
      line, g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "child",
                         g_object_new(GTK_TYPE_LABEL, "width-chars", BUTTON_WIDTH, NULL), NULL));
  gtk_widget_add_css_class(self->button, "text-button");

  self->change_box = append(box, sp_wrap_box_new(4, 4));
  self->unchanged = append(box, sp_paragraph_new(_("Your gear stays as it is."), "note"));
  self->caveats = append(box, sp_paragraph_new(NULL, "note"));
  g_object_set(self, "child", box, "activatable", FALSE, "focusable", FALSE, NULL);
  sp_text_flow_adopt_tree(self);
}

GtkWidget *
sp_outfit_row_new(guint index)
{
  SpOutfitRow *self = g_object_new(SP_TYPE_OUTFIT_ROW, NULL);

  self->index = index;
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->button), "u", index);
  return GTK_WIDGET(self);
}

void
sp_outfit_row_show(SpOutfitRow *self, const SpOutfit *outfit, const SpOutfitBaseline *baseline,
                   const char *const *caveats)
{
  const SpBuild *present = &baseline->build;
  SpSlotSet changed = sp_outfit_changed_slots(outfit, present);
  g_autofree char *form = sp_outfit_describe_form(outfit, present);
  g_autofree char *losses = sp_outfit_describe_losses(outfit, present, baseline->objective.rules);

  sp_form_bar_set_form(self->swatch, outfit->figures.active);
  sp_label_update(self->title, form);
  sp_label_update(self->losses, losses);
  for (gsize i = 0; i < N_COLUMNS; i++)
    show_figure(self->figures[i], shown_figures[baseline->objective.goal][i], outfit, baseline);
  show_button(self, form, sp_build_equal(&outfit->build, present));

  show_changes(self, changed, &outfit->build, present);
  gtk_widget_set_visible(self->change_box, changed != 0);
  gtk_widget_set_visible(self->unchanged, changed == 0);
  sp_label_update_lines(self->caveats, caveats);
}
