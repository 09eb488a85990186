/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/crawl/sp-crawl-charts.h"

#include "crawl/sp-crawl-comparison.h"

#include <glib/gi18n.h>

/* Style 0 is close to black, too heavy for bars. */
#define FIRST_ROLL_STYLE 1

SpChartData *
sp_crawl_chart_rolls(const SpCrawlAnswer *answer)
{
  g_return_val_if_fail(answer && answer->roll_count > 0, NULL);

  SpChartData *data = sp_chart_data_new(SP_CHART_KIND_BARS, answer->rolls_title);

  sp_chart_data_set_x_axis(data, answer->rolls_unit, SP_CHART_SCALE_WHOLE);
  sp_chart_data_set_y_axis(data, _("Chance"), SP_CHART_SCALE_CHANCE);
  for (int i = 0; i < answer->roll_count; i++)
    sp_chart_series_add_dist(
        sp_chart_data_add_series(data, answer->rolls[i].name, FIRST_ROLL_STYLE + i),
        answer->rolls[i].dist);
  return data;
}

SpChartData *
sp_crawl_chart_comparison(const SpCrawlQuery *query, GCancellable *cancellable)
{
  g_return_val_if_fail(query && query->calculator->comparison, NULL);

  g_autoptr(GArray) lines = sp_crawl_compare(query, cancellable);

  if (!lines)
    return NULL;

  const SpCrawlCalculator *calculator = query->calculator;
  const SpCrawlInput *across =
      sp_crawl_calculator_find_input(calculator, calculator->comparison->across);
  const SpCrawlOutput *output =
      sp_crawl_calculator_find_output(calculator, calculator->comparison->output);
  g_autoptr(SpCrawlAnswer) present = sp_crawl_answer_new(query);
  SpChartData *data = sp_chart_data_new(SP_CHART_KIND_LINES, _(calculator->comparison->title));

  sp_chart_data_set_x_axis(data, _(across->label), SP_CHART_SCALE_WHOLE);
  sp_chart_data_set_y_axis(data, _(output->label), SP_CHART_SCALE_NUMBER);
  data->y.from_zero = true;
  if (sp_crawl_answer_uses(present, across))
    sp_chart_data_set_mark(data, sp_crawl_query_get(query, across), _("Now"));
  for (guint i = 0; i < lines->len; i++) {
    const SpCrawlLine *line = &g_array_index(lines, SpCrawlLine, i);
    SpChartSeries *series = sp_chart_data_add_series(data, line->name, (int)i);

    for (int step = 0; step < (int)line->values->len; step++)
      sp_chart_series_add(series, across->min + step, g_array_index(line->values, double, step));
  }
  return data;
}
