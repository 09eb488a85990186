/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-figures-row.h"

#include "app/forms/sp-form-columns.h"
#include "app/widgets/sp-form-color.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "plan/sp-form-summary.h"

#include <glib/gi18n.h>

struct _SpFiguresRow {
  GtkListBoxRow parent_instance;

  SpForm form;
  SpColumns *line;
  GtkWidget *swatch;
  GtkWidget *name;
  GtkWidget *rank;
  GtkWidget *bar;
  /* NULL for a column that holds no figure. */
  GtkWidget *cells[SP_N_FORM_COLUMNS];
  GtkWidget *note;
};

G_DEFINE_FINAL_TYPE(SpFiguresRow, sp_figures_row, GTK_TYPE_LIST_BOX_ROW)

static guint figure_pressed_signal;

const SpReport *
sp_form_standings_find_report(const SpFormStandings *self, SpFigure figure)
{
  if (SP_HAS(SP_FIGURES_OF_DUEL, figure))
    return self->dueled;
  return figure == SP_FIGURE_ATTACKS_TO_KILL && !self->report->options.fights ? NULL : self->report;
}

static char *
format_cell(const SpFormStandings *standings, SpForm form, SpFigure figure)
{
  const SpReport *report = sp_form_standings_find_report(standings, figure);
  const SpFigures *figures = report ? &report->forms[form] : NULL;
  g_autofree char *value = NULL;

  if (!figures)
    return g_strdup("…");
  if (figure == SP_FIGURE_COUNTER_CHANCE && figures->values[figure] == 0)
    return g_strdup("–");
  value = sp_figure_format(figure, figures->values[figure]);
  /* Every duel is sampled, and its breakdown says how closely. */
  return g_strconcat(SP_HAS(figures->approximate & ~SP_FIGURES_OF_DUEL, figure) ? "≈" : "", value,
                     NULL);
}

static void
show_weapon(SpFiguresRow *self, const SpBuild *build)
{
  const SpItemType *weapon = build->gear[SP_SLOT_WEAPON].type;

  sp_label_update(self->name, weapon ? _("Weapon") : _("Unarmed"));
  sp_label_update(self->rank, "");
  sp_label_update(self->note, sp_build_can_learn_forms(build)
                                  ? _("Wield a lit lightsaber to compare the forms.")
                                  : NULL);
  sp_widget_set_class(self->note, "held-back", false);
}

static void
show_form(SpFiguresRow *self, const SpReport *report)
{
  g_auto(SpFormSummary) summary = sp_form_summary(report, self->form);

  sp_label_update(self->name, sp_form_name(self->form));
  sp_label_update(self->rank, sp_rank_name(summary.rank));
  sp_label_update(self->note, summary.warning ? summary.warning : summary.condition);
  sp_widget_set_class(self->note, "held-back", summary.warning != NULL);
}

static void
show_figures(SpFiguresRow *self, const SpFormStandings *standings)
{
  g_autoptr(GString) spoken = g_string_new(gtk_label_get_text(GTK_LABEL(self->name)));

  for (int column = 0; column < SP_N_FORM_COLUMNS; column++) {
    SpFigure figure = sp_form_columns[column].figure;
    bool best = SP_HAS(standings->best[figure], self->form);
    g_autofree char *text = NULL;

    if (!self->cells[column])
      continue;
    text = format_cell(standings, self->form, figure);
    sp_label_update(self->cells[column], text);
    sp_widget_set_class(self->cells[column], "best", best);
    sp_widget_set_class(self->cells[column], "shared",
                        best && __builtin_popcountll(standings->best[figure]) >
                                    standings->ranking.count / 2);
    g_string_append_printf(spoken, best ? _(", %s %s, the best") : ", %s %s",
                           sp_figure_name(figure), text);
  }
  if (gtk_widget_get_visible(self->note))
    g_string_append_printf(spoken, ". %s", gtk_label_get_text(GTK_LABEL(self->note)));
  sp_widget_set_label(self, spoken->str);
}

static void
pressed_cb(SpFiguresRow *self, int presses G_GNUC_UNUSED, double x)
{
  int column = sp_columns_find(self->line, x);

  if (column >= 0 && (self->cells[column] || sp_form_columns[column].kind == SP_FORM_COLUMN_BAR))
    g_signal_emit(self, figure_pressed_signal, 0, sp_form_columns[column].figure);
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

static GtkWidget *
make_name(SpFiguresRow *self)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

  self->swatch = sp_form_swatch_new(self->form);
  self->name = sp_label_new(NULL, NULL);
  gtk_box_append(GTK_BOX(box), self->swatch);
  gtk_box_append(GTK_BOX(box), self->name);
  return box;
}

static GtkWidget *
make_cell(SpFiguresRow *self, int column)
{
  switch (sp_form_columns[column].kind) {
  case SP_FORM_COLUMN_NAME:
    return make_name(self);
  case SP_FORM_COLUMN_RANK:
    self->rank = sp_label_new(NULL, "note");
    gtk_widget_set_margin_start(self->rank, 6);
    return self->rank;
  case SP_FORM_COLUMN_BAR:
    return self->bar = sp_form_bar_new(self->form);
  case SP_FORM_COLUMN_FIGURE:
    break;
  }
  self->cells[column] =
      g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "name",
                   sp_enum_id(SP_TYPE_FIGURE, sp_form_columns[column].figure), NULL);
  gtk_widget_add_css_class(self->cells[column], "figure");
  return self->cells[column];
}

SpFiguresRow *
sp_figures_row_new(SpForm form)
{
  SpFiguresRow *self =
      g_object_new(SP_TYPE_FIGURES_ROW, "name", sp_enum_id(SP_TYPE_FORM, form), NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  self->form = form;
  self->line = sp_form_columns_new_line();
  for (int column = 0; column < SP_N_FORM_COLUMNS; column++)
    sp_columns_attach(self->line, make_cell(self, column), column, column);
  self->note = sp_paragraph_new(NULL, "row-note");
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->line));
  gtk_box_append(GTK_BOX(box), self->note);
  gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(self), box);
  return self;
}

SpForm
sp_figures_row_get_form(SpFiguresRow *self)
{
  return self->form;
}

void
sp_figures_row_update(SpFiguresRow *self, const SpFormStandings *standings)
{
  const SpReport *report = standings->report;
  const SpFigures *figures = &report->forms[self->form];
  const bool weapon_only = standings->ranking.weapon_only;

  if (weapon_only)
    show_weapon(self, &report->build);
  else
    show_form(self, report);
  gtk_widget_set_visible(self->swatch, !weapon_only);
  sp_widget_set_class(self->name, "strong", self->form == report->build.form);
  sp_widget_set_class(self, "out-of-effect", !weapon_only && figures->active != self->form);
  sp_form_bar_set_form(SP_FORM_BAR(self->bar), weapon_only ? SP_FORM_NONE : self->form);
  sp_form_bar_set_fraction(
      SP_FORM_BAR(self->bar),
      standings->dueled ? standings->dueled->forms[self->form].values[SP_FIGURE_WIN_CHANCE] : 0);
  show_figures(self, standings);
}

void
sp_figures_row_mark(SpFiguresRow *self, int figure)
{
  for (int column = 0; column < SP_N_FORM_COLUMNS; column++)
    if (self->cells[column])
      sp_widget_set_class(self->cells[column], "explained",
                          (int)sp_form_columns[column].figure == figure);
}

int
sp_figures_row_step(SpFiguresRow *self, int figure, int step)
{
  int from = step > 0 ? -1 : SP_N_FORM_COLUMNS;

  for (int column = 0; column < SP_N_FORM_COLUMNS; column++)
    if (self->cells[column] && (int)sp_form_columns[column].figure == figure)
      from = column;
  for (int column = from + step; column >= 0 && column < SP_N_FORM_COLUMNS; column += step)
    if (self->cells[column] && sp_columns_shows(self->line, column))
      return sp_form_columns[column].figure;
  return figure;
}
