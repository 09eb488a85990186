/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/forms/sp-duel-view.h"

#include "app/chart/sp-chart.h"
#include "app/forms/sp-term-list.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "rules/explain/sp-duel-notes.h"

#include <glib/gi18n.h>

/* The chart of turns stops once all but this share of the fights have ended. */
#define LATE_FIGHTS 0.002

struct _SpDuelView {
  GtkBox parent_instance;

  GtkWidget *summary;
  SpTermList *deaths;
  SpTermList *harms;
  GtkWidget *sampling;
  GtkWidget *chart_title;
  SpChart *outcomes;
};

G_DEFINE_FINAL_TYPE(SpDuelView, sp_duel_view, GTK_TYPE_BOX)

/* @like is the figure whose way of writing numbers suits it. */
static void
add_cause(SpTermList *list, const char *name, SpFigure like, double value)
{
  g_autofree char *text = sp_figure_format(like, value);

  if (value != 0)
    sp_term_list_add(list, name, text);
}

static void
add_causes(SpTermList *list, const char *heading, SpFigure like, double total,
           const SpDuelCauses *causes)
{
  g_autofree char *text = sp_figure_format(like, total);

  sp_term_list_add_heading(list, heading, text);
  for (int i = 0; i < causes->length; i++)
    add_cause(list, causes->items[i].name, like, causes->items[i].value);
}

static void
show_causes(SpDuelView *self, const SpDuel *duel)
{
  gtk_widget_set_visible(GTK_WIDGET(self->deaths), duel->win_chance.mean < 1);
  add_causes(self->deaths, _("How you lose"), SP_FIGURE_WIN_CHANCE, 1 - duel->win_chance.mean,
             &duel->deaths);
  add_cause(self->deaths, _("Neither side falls"), SP_FIGURE_WIN_CHANCE, duel->undecided);
  sp_term_list_finish(self->deaths);

  add_causes(self->harms, _("Hit points lost"), SP_FIGURE_HP_LOST, duel->hp_lost.mean,
             &duel->harms);
  add_cause(self->harms, _("Regained"), SP_FIGURE_HP_LOST, -duel->regained);
  sp_term_list_finish(self->harms);
}

static SpChartData *
chart_costs(const SpDuel *duel, SpForm form)
{
  const int step = 100 / SP_DUEL_HP_BANDS;
  SpChartData *data = sp_chart_data_new(SP_CHART_KIND_BARS, _("How the fights end"));
  SpChartSeries *series = sp_chart_data_add_series(data, _("Fights"), form);

  sp_chart_data_set_x_axis(data, _("Hit points that a win costs"), SP_CHART_SCALE_WHOLE);
  for (int band = 0; band < SP_DUEL_HP_BANDS; band++) {
    g_autofree char *name = g_strdup_printf("%d–%d%%", band * step, (band + 1) * step);

    sp_chart_axis_name_value(&data->x, band, name, band % 3 == 0 && band + 1 < SP_DUEL_HP_BANDS);
    sp_chart_series_add(series, band, duel->won_at_cost[band]);
  }
  /* A gap sets it apart from the wins. */
  sp_chart_axis_name_value(&data->x, SP_DUEL_HP_BANDS + 1, _("Lost"), true);
  sp_chart_series_add(series, SP_DUEL_HP_BANDS + 1, 1 - duel->win_chance.mean);
  return data;
}

static SpChartData *
chart_turns(const SpDuel *duel, SpForm form)
{
  SpChartData *data = sp_chart_data_new(SP_CHART_KIND_BARS, _("When the fights end"));
  SpChartSeries *series = sp_chart_data_add_series(data, _("Fights"), form);
  double left = 1 - duel->undecided;

  sp_chart_data_set_x_axis(data, _("Turn"), SP_CHART_SCALE_WHOLE);
  sp_chart_data_set_empty_text(data, _("Neither side falls."));
  for (int turn = 0; turn < SP_DUEL_MAX_TURNS && left > LATE_FIGHTS; turn++) {
    const double ended = duel->won_in_turn[turn] + duel->lost_in_turn[turn];

    sp_chart_series_add(series, turn + 1, ended);
    left -= ended;
  }
  return data;
}

static void
sp_duel_view_class_init(SpDuelViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(SP_TYPE_CHART);
  g_type_ensure(SP_TYPE_TERM_LIST);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-duel-view.ui");
  gtk_widget_class_bind_template_child(widget_class, SpDuelView, summary);
  gtk_widget_class_bind_template_child(widget_class, SpDuelView, deaths);
  gtk_widget_class_bind_template_child(widget_class, SpDuelView, harms);
  gtk_widget_class_bind_template_child(widget_class, SpDuelView, sampling);
  gtk_widget_class_bind_template_child(widget_class, SpDuelView, chart_title);
  gtk_widget_class_bind_template_child(widget_class, SpDuelView, outcomes);
}

static void
sp_duel_view_init(SpDuelView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
sp_duel_view_update(SpDuelView *self, const SpDuel *duel, SpForm form, bool by_turn)
{
  g_autoptr(SpChartData) data = by_turn ? chart_turns(duel, form) : chart_costs(duel, form);
  g_autofree char *summary = sp_duel_describe(duel);
  g_autofree char *sampling = sp_duel_describe_sampling(duel);

  sp_label_update(self->summary, summary);
  show_causes(self, duel);
  sp_label_update(self->sampling, sampling);
  sp_chart_data_set_y_axis(data, _("Share of fights"), SP_CHART_SCALE_CHANCE);
  sp_label_update(self->chart_title, data->title);
  sp_chart_set_data(self->outcomes, data);
}
