/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-figures-table.h"

#include "app/forms/sp-figures-row.h"
#include "app/forms/sp-form-columns.h"
#include "app/widgets/sp-widgets.h"
#include "base/sp-text.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SpFiguresTable {
  GtkBox parent_instance;

  GtkBox *headings;
  GtkListBox *list;
  GtkWidget *untrained;
  SpFiguresRow *rows[SP_N_FORMS];
  /* Each form's place in the ranking, or SP_N_FORMS if it has none. */
  int places[SP_N_FORMS];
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

/* How far apart two forms' duels can be in @figure by chance alone. */
static double
measure_noise(const SpReport *report, SpFigure figure, SpForm form, SpForm other)
{
  const SpDuel *duels = report->duels ? report->duels->shown : NULL;

  if (duels && figure == SP_FIGURE_WIN_CHANCE)
    return 2 * hypot(duels[form].win_chance.error, duels[other].win_chance.error);
  if (duels && figure == SP_FIGURE_HP_LOST)
    return 2 * hypot(duels[form].hp_lost.error, duels[other].hp_lost.error);
  return 0;
}

static bool
beats(const SpReport *report, SpFigure figure, SpForm form, SpForm other)
{
  const double value = report->forms[form].values[figure];
  const double others = report->forms[other].values[figure];

  return sp_figure_compare(figure, value, others) > 0 &&
         fabs(value - others) > measure_noise(report, figure, form, other);
}

/* Only forms in effect can win, and none does where all the rows are alike. A short fight is no
 * merit, since it may be a lost one. */
static SpFormSet
find_best(const SpFormStandings *standings, SpFigure figure)
{
  const SpReport *report = sp_form_standings_find_report(standings, figure);
  const SpFormRanking *ranking = &standings->ranking;
  SpFormSet best = 0;
  bool beats_any = false;

  for (int i = 0; report && figure != SP_FIGURE_DUEL_TURNS && i < ranking->count; i++) {
    const SpForm form = ranking->order[i];
    bool is_beaten = standings->report->forms[form].active != form;

    for (int j = 0; j < ranking->count && !is_beaten; j++) {
      const SpForm other = ranking->order[j];

      is_beaten =
          standings->report->forms[other].active == other && beats(report, figure, other, form);
      beats_any |= beats(report, figure, form, other);
    }
    best |= is_beaten ? 0 : SP_BIT(form);
  }
  return beats_any ? best : 0;
}

static int
compare_rows(GtkListBoxRow *row, GtkListBoxRow *other, gpointer self)
{
  const int *places = SP_FIGURES_TABLE(self)->places;

  return places[sp_figures_row_get_form(SP_FIGURES_ROW(row))] -
         places[sp_figures_row_get_form(SP_FIGURES_ROW(other))];
}

static void
place_rows(SpFiguresTable *self, const SpFormRanking *ranking)
{
  int places[SP_N_FORMS];

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    places[form] = SP_N_FORMS;
  for (int i = 0; i < ranking->count; i++)
    places[ranking->order[i]] = i;
  if (memcmp(places, self->places, sizeof places) == 0)
    return;
  memcpy(self->places, places, sizeof places);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    gtk_widget_set_visible(GTK_WIDGET(self->rows[form]), places[form] < SP_N_FORMS);
  gtk_list_box_invalidate_sort(self->list);
}

/* Each name is a link to that form's details. */
static void
show_untrained(SpFiguresTable *self, SpFormSet forms)
{
  g_autoptr(GString) names = g_string_new(NULL);
  g_autofree char *markup = NULL;

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (SP_HAS(forms, form))
      sp_text_append_entry(names, "<a href=\"%d\">%s</a>", form, sp_form_name(form));
  markup = g_strdup_printf(_("Untrained: %s"), names->str);
  sp_label_update(self->untrained, forms ? markup : NULL);
}

static gboolean
link_activated_cb(SpFiguresTable *self, const char *form)
{
  g_signal_emit(self, signals[SIGNAL_FORM_CHOSEN], 0, (int)g_ascii_strtoll(form, NULL, 10));
  return GDK_EVENT_STOP;
}

static void
row_selected_cb(SpFiguresTable *self, GtkListBoxRow *row)
{
  if (row)
    g_signal_emit(self, signals[SIGNAL_FORM_CHOSEN], 0,
                  sp_figures_row_get_form(SP_FIGURES_ROW(row)));
}

static void
row_activated_cb(SpFiguresTable *self, GtkListBoxRow *row)
{
  g_signal_emit(self, signals[SIGNAL_FORM_ACTIVATED], 0,
                sp_figures_row_get_form(SP_FIGURES_ROW(row)));
}

static void
choose_figure(SpFiguresTable *self, int figure)
{
  g_signal_emit(self, signals[SIGNAL_FIGURE_CHOSEN], 0, figure);
}

static gboolean
key_pressed_cb(SpFiguresTable *self, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  bool mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;

  if (!row || (key != GDK_KEY_Left && key != GDK_KEY_Right))
    return GDK_EVENT_PROPAGATE;
  choose_figure(self, sp_figures_row_step(SP_FIGURES_ROW(row), self->figure,
                                          (key == GDK_KEY_Right) != mirrored ? 1 : -1));
  return GDK_EVENT_STOP;
}

static void
sp_figures_table_class_init(SpFiguresTableClass *klass)
{
  static const char *const names[N_SIGNALS] = {"form-chosen", "form-activated", "figure-chosen"};
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-figures-table.ui");
  gtk_widget_class_bind_template_child(widget_class, SpFiguresTable, headings);
  gtk_widget_class_bind_template_child(widget_class, SpFiguresTable, list);
  gtk_widget_class_bind_template_child(widget_class, SpFiguresTable, untrained);
  gtk_widget_class_bind_template_callback(widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback(widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback(widget_class, link_activated_cb);
  gtk_widget_class_set_css_name(widget_class, "formtable");
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new(names[i], SP_TYPE_FIGURES_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
sp_figures_table_init(SpFiguresTable *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_form_columns_add_headings(self->headings);
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    self->rows[form] = sp_figures_row_new(form);
    gtk_list_box_append(self->list, GTK_WIDGET(self->rows[form]));
    g_signal_connect_swapped(self->rows[form], "figure-pressed", G_CALLBACK(choose_figure), self);
  }
  gtk_list_box_set_sort_func(self->list, compare_rows, self, NULL);
}

void
sp_figures_table_update(SpFiguresTable *self, const SpReport *report, const SpReport *dueled,
                        const SpFormRanking *ranking)
{
  SpFormStandings standings = {report, dueled, *ranking};

  for (SpFigure figure = 0; figure < SP_N_FIGURES; figure++)
    standings.best[figure] = find_best(&standings, figure);

  sp_form_columns_mark_headings(self->headings, report->omissions);
  place_rows(self, ranking);
  for (int i = 0; i < ranking->count; i++)
    sp_figures_row_update(self->rows[ranking->order[i]], &standings);
  show_untrained(self, ranking->untrained);
}

void
sp_figures_table_choose(SpFiguresTable *self, SpForm form, int figure)
{
  self->figure = figure;
  g_signal_handlers_block_by_func(self->list, row_selected_cb, self);
  gtk_list_box_select_row(self->list, form != SP_FORM_NONE && self->places[form] < SP_N_FORMS
                                          ? GTK_LIST_BOX_ROW(self->rows[form])
                                          : NULL);
  g_signal_handlers_unblock_by_func(self->list, row_selected_cb, self);
  for (SpForm other = 0; other < SP_N_FORMS; other++)
    sp_figures_row_mark(self->rows[other], other == form ? figure : -1);
}
