/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-figures-row.h"

#include "app/forms/sp-columns.h"
#include "app/widgets/sp-form-color.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "plan/sp-form-summary.h"

#include <glib/gi18n.h>

/* Shares of a row's width, in pixels of the narrowest window. */
enum {
  NAME_SHARE = 88,
  BAR_SHARE = 32,
};

#define BAR_FIGURE SP_FIGURE_DAMAGE_PER_HIT

const SpFigure sp_form_columns[SP_N_FORM_COLUMNS] = {
    SP_FIGURE_TO_HIT, SP_FIGURE_HIT_CHANCE,       BAR_FIGURE,
    SP_FIGURE_AC,     SP_FIGURE_ENEMY_HIT_CHANCE, SP_FIGURE_COUNTER_CHANCE,
    SP_FIGURE_SPEED,  SP_FIGURE_DAMAGE_PER_TURN,  SP_FIGURE_ATTACKS_TO_KILL,
};

static const struct {
  const char *heading;
  int share;
} layout[SP_N_FORM_COLUMNS] = {
    {N_("To-hit"), 40}, {N_("Hit\nchance"), 50},       {N_("Damage\nper hit"), 56},
    {N_("AC"), 30},     {N_("Chance\nto be hit"), 54}, {N_("Counter\nchance"), 54},
    {N_("Speed"), 42},  {N_("Damage\nper turn"), 56},  {N_("Attacks\nto kill"), 50},
};

struct _SpFiguresRow {
  GtkListBoxRow parent_instance;

  SpForm form;
  SpColumns *line;
  GtkWidget *swatch;
  GtkWidget *name;
  GtkWidget *rank;
  GtkWidget *bar;
  GtkWidget *cells[SP_N_FORM_COLUMNS];
  GtkWidget *note;
};

G_DEFINE_FINAL_TYPE(SpFiguresRow, sp_figures_row, GTK_TYPE_LIST_BOX_ROW)

static guint figure_pressed_signal;

static char *
format_cell(const SpReport *report, SpForm form, SpFigure figure)
{
  const SpFigures *figures = &report->forms[form];
  g_autofree char *value = NULL;

  if (figure == SP_FIGURE_ATTACKS_TO_KILL && !report->options.fights)
    return g_strdup("…");
  if (figure == SP_FIGURE_COUNTER_CHANCE && figures->values[figure] == 0)
    return g_strdup("–");
  value = sp_figure_format(figure, figures->values[figure]);
  return g_strconcat(SP_HAS(figures->approximate, figure) ? "≈" : "", value, NULL);
}

static bool
is_shared_by_most(SpFormSet forms)
{
  int count = 0;

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    count += SP_HAS(forms, form);
  return count > SP_N_FORMS / 2;
}

static char *
describe_what_forms_need(const SpBuild *build)
{
  if (sp_build_can_learn_forms(build))
    return g_strdup(
        _("The eight forms need a lit lightsaber in the main hand. Wield one to compare them."));
  return g_strdup(_("The eight forms need a lit lightsaber in the main hand, and a character who "
                    "can learn them, such as a human Anachrononaut."));
}

static void
update_name(SpFiguresRow *self, const SpBuild *build, const SpFormSummary *summary,
            bool weapon_only)
{
  const SpItem *weapon = &build->gear[SP_SLOT_WEAPON];
  const char *weapon_name = weapon->type ? weapon->type->name : _("bare hands");

  sp_label_update(self->name, weapon_only ? weapon_name : sp_form_name(self->form));
  sp_widget_set_class(self->name, "heading", self->form == build->form);
  sp_label_update(self->rank, weapon_only ? NULL : sp_rank_name(summary->rank));
  gtk_widget_set_visible(self->swatch, !weapon_only);
  sp_form_bar_set_form(SP_FORM_BAR(self->bar), weapon_only ? SP_FORM_NONE : self->form);
}

static void
update_note(SpFiguresRow *self, const SpBuild *build, const SpFormSummary *summary,
            bool weapon_only)
{
  g_autofree char *note =
      weapon_only ? describe_what_forms_need(build) : g_strdup(summary->obstacle);

  sp_widget_set_class(self, "out-of-effect", note && !weapon_only);
  if (!note)
    note = g_strdup(summary->remark);
  sp_label_update(self->note, note);
}

static void
pressed_cb(SpFiguresRow *self, int presses G_GNUC_UNUSED, double x)
{
  GtkWidget *cell = sp_columns_cell_at(self->line, x);

  if (cell == self->bar)
    cell = gtk_widget_get_prev_sibling(cell);
  for (int column = 0; column < SP_N_FORM_COLUMNS; column++)
    if (cell == self->cells[column])
      g_signal_emit(self, figure_pressed_signal, 0, sp_form_columns[column]);
}

static void
sp_figures_row_class_init(SpFiguresRowClass *klass G_GNUC_UNUSED)
{
  figure_pressed_signal = g_signal_new("figure-pressed", SP_TYPE_FIGURES_ROW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
sp_figures_row_init(SpFiguresRow *self)
{
  GtkGesture *click = gtk_gesture_click_new();

  g_signal_connect_swapped(click, "pressed", G_CALLBACK(pressed_cb), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}

static void
add_name(SpFiguresRow *self)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

  self->swatch = sp_form_swatch_new(self->form);
  self->name = sp_label_new(NULL, NULL);
  gtk_label_set_ellipsize(GTK_LABEL(self->name), PANGO_ELLIPSIZE_END);
  gtk_label_set_width_chars(GTK_LABEL(self->name), 7);
  self->rank = sp_label_new(NULL, "note");
  gtk_box_append(GTK_BOX(box), self->swatch);
  gtk_box_append(GTK_BOX(box), self->name);
  sp_columns_append(self->line, box, NAME_SHARE);
  sp_columns_append(self->line, self->rank, 0);
}

static void
add_cell(SpFiguresRow *self, int column)
{
  SpFigure figure = sp_form_columns[column];

  self->cells[column] = g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "name",
                                     sp_enum_id(SP_TYPE_FIGURE, figure), NULL);
  gtk_widget_add_css_class(self->cells[column], "figure");
  sp_columns_append(self->line, self->cells[column], layout[column].share);
  if (figure == BAR_FIGURE) {
    self->bar = sp_form_bar_new(self->form);
    sp_columns_append(self->line, self->bar, BAR_SHARE);
  }
}

SpFiguresRow *
sp_figures_row_new(SpForm form)
{
  SpFiguresRow *self =
      g_object_new(SP_TYPE_FIGURES_ROW, "name", sp_enum_id(SP_TYPE_FORM, form), NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  self->form = form;
  self->line = sp_columns_new();
  add_name(self);
  for (int column = 0; column < SP_N_FORM_COLUMNS; column++)
    add_cell(self, column);
  self->note = sp_paragraph_new(NULL, "row-note");
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->line));
  gtk_box_append(GTK_BOX(box), self->note);
  gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(self), box);
  return self;
}

void
sp_figures_row_update(SpFiguresRow *self, const SpFormStandings *standings)
{
  const SpReport *report = standings->report;
  double damage = report->forms[self->form].values[BAR_FIGURE];
  g_autoptr(GString) spoken = NULL;
  g_auto(SpFormSummary) summary =
      sp_form_summary(&report->build, report->options.rules, self->form);

  update_name(self, &report->build, &summary, standings->weapon_only);
  update_note(self, &report->build, &summary, standings->weapon_only);
  sp_form_bar_set_fraction(SP_FORM_BAR(self->bar),
                           standings->most_damage > 0 ? damage / standings->most_damage : 0);

  spoken = g_string_new(gtk_label_get_text(GTK_LABEL(self->name)));
  for (int column = 0; column < SP_N_FORM_COLUMNS; column++) {
    SpFigure figure = sp_form_columns[column];
    g_autofree char *text = format_cell(report, self->form, figure);
    bool best = SP_HAS(standings->best[figure], self->form);

    sp_label_update(self->cells[column], text);
    sp_widget_set_class(self->cells[column], "best", best);
    sp_widget_set_class(self->cells[column], "shared",
                        best && is_shared_by_most(standings->best[figure]));
    g_string_append_printf(spoken, best ? _(", %s %s, the best") : ", %s %s",
                           sp_figure_name(figure), text);
  }
  if (gtk_widget_get_visible(self->note))
    g_string_append_printf(spoken, ". %s", gtk_label_get_text(GTK_LABEL(self->note)));
  sp_widget_set_label(self, spoken->str);
}

void
sp_figures_row_mark(SpFiguresRow *self, int figure)
{
  for (int column = 0; column < SP_N_FORM_COLUMNS; column++)
    sp_widget_set_class(self->cells[column], "explained", (int)sp_form_columns[column] == figure);
}

GtkWidget *
sp_form_headings_new(void)
{
  SpColumns *line = sp_columns_new();

  gtk_widget_add_css_class(GTK_WIDGET(line), "headings");
  sp_columns_append(line, adw_bin_new(), NAME_SHARE);
  for (int column = 0; column < SP_N_FORM_COLUMNS; column++) {
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", _(layout[column].heading), "xalign",
                                      1.0, "yalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);

    gtk_widget_set_tooltip_text(heading, sp_figure_description(sp_form_columns[column]));
    sp_columns_append(line, heading, layout[column].share);
    if (sp_form_columns[column] == BAR_FIGURE)
      sp_columns_append(line, adw_bin_new(), BAR_SHARE);
  }
  return GTK_WIDGET(line);
}
