/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-figures-table.h"

#include "app/forms/sp-figures-row.h"
#include "app/widgets/sp-widgets.h"
#include "plan/sp-form-summary.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SpFiguresTable {
  GtkBox parent_instance;

  GtkListBox *list;
  SpFiguresRow *rows[SP_N_FORMS];
  int figure;
};

G_DEFINE_FINAL_TYPE(SpFiguresTable, sp_figures_table, GTK_TYPE_BOX)

enum {
  SIGNAL_FORM_CHOSEN,
  SIGNAL_FORM_ACTIVATED,
  SIGNAL_FIGURE_CHOSEN,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

/* Only forms in effect can win, and none does where all eight rows are alike. */
static SpFormSet
find_best(const SpReport *report, SpFigure figure)
{
  SpFormSet best = 0;
  double record = 0;
  bool beats_any = false;

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    double value = report->forms[form].values[figure];
    int order = best ? sp_figure_compare(figure, value, record) : 1;

    if (report->forms[form].active != form || order < 0)
      continue;
    best = (order > 0 ? 0 : best) | SP_BIT(form);
    record = value;
  }
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    beats_any |= sp_figure_compare(figure, record, report->forms[form].values[figure]) > 0;
  return beats_any ? best : 0;
}

static void
row_selected_cb(SpFiguresTable *self, GtkListBoxRow *row)
{
  if (row)
    g_signal_emit(self, signals[SIGNAL_FORM_CHOSEN], 0, gtk_list_box_row_get_index(row));
}

static void
row_activated_cb(SpFiguresTable *self, GtkListBoxRow *row)
{
  g_signal_emit(self, signals[SIGNAL_FORM_ACTIVATED], 0, gtk_list_box_row_get_index(row));
}

static void
choose_figure(SpFiguresTable *self, int figure)
{
  /* It is no sum, so it has no breakdown. */
  if (figure != SP_FIGURE_ATTACKS_TO_KILL)
    g_signal_emit(self, signals[SIGNAL_FIGURE_CHOSEN], 0, figure);
}

static gboolean
key_pressed_cb(SpFiguresTable *self, guint key)
{
  int column = 0;

  if (key != GDK_KEY_Left && key != GDK_KEY_Right)
    return GDK_EVENT_PROPAGATE;
  for (int i = 0; i < SP_N_FORM_COLUMNS; i++)
    if ((int)sp_form_columns[i] == self->figure)
      column = i + (key == GDK_KEY_Right ? 1 : -1);
  choose_figure(self, sp_form_columns[CLAMP(column, 0, SP_N_FORM_COLUMNS - 1)]);
  return GDK_EVENT_STOP;
}

static void
sp_figures_table_class_init(SpFiguresTableClass *klass)
{
  static const char *const names[N_SIGNALS] = {"form-chosen", "form-activated", "figure-chosen"};

  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "formtable");
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new(names[i], SP_TYPE_FIGURES_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
sp_figures_table_init(SpFiguresTable *self)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE,
                            "activate-on-single-click", FALSE, NULL);
  sp_widget_set_label(self->list, _("The eight forms"));
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    self->rows[form] = sp_figures_row_new(form);
    gtk_list_box_append(self->list, GTK_WIDGET(self->rows[form]));
    g_signal_connect_swapped(self->rows[form], "figure-pressed", G_CALLBACK(choose_figure), self);
  }
  g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(row_selected_cb), self);
  g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(row_activated_cb), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed_cb), self);
  gtk_widget_add_controller(GTK_WIDGET(self->list), keys);

  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append(GTK_BOX(self), sp_form_headings_new());
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
}

void
sp_figures_table_update(SpFiguresTable *self, const SpReport *report)
{
  SpFormStandings standings = {.report = report,
                               .weapon_only = sp_build_has_no_saber(&report->build)};

  for (int column = 0; column < SP_N_FORM_COLUMNS; column++)
    standings.best[sp_form_columns[column]] = find_best(report, sp_form_columns[column]);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    standings.most_damage =
        fmax(standings.most_damage, report->forms[form].values[SP_FIGURE_DAMAGE_PER_HIT]);

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    bool shown = !standings.weapon_only || form == report->build.form;

    gtk_widget_set_visible(GTK_WIDGET(self->rows[form]), shown);
    if (shown)
      sp_figures_row_update(self->rows[form], &standings);
  }
}

void
sp_figures_table_choose(SpFiguresTable *self, SpForm form, int figure)
{
  self->figure = figure;
  g_signal_handlers_block_by_func(self->list, row_selected_cb, self);
  gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(self->rows[form]));
  g_signal_handlers_unblock_by_func(self->list, row_selected_cb, self);
  for (SpForm other = 0; other < SP_N_FORMS; other++)
    sp_figures_row_mark(self->rows[other], other == form ? figure : -1);
}
