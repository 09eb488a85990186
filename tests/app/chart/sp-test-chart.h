/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-data.h"

/* One four-sided die, and two of them. The second's name would be a formula in a spreadsheet. */
static inline SpChartData *
sp_test_dice_chart(void)
{
  SpChartData *data = sp_chart_data_new(SP_CHART_KIND_BARS, "Dice <&> sums");
  g_auto(SpArena) arena;

  sp_arena_init(&arena);
  sp_chart_data_set_x_axis(data, "Sum", SP_CHART_SCALE_WHOLE);
  sp_chart_data_set_y_axis(data, "Chance", SP_CHART_SCALE_CHANCE);
  sp_chart_series_add_dist(sp_chart_data_add_series(data, "1d4", 1),
                           sp_dist_dice(&arena, (SpDice){1, 4}));
  sp_chart_series_add_dist(sp_chart_data_add_series(data, "=2d4", 2),
                           sp_dist_dice(&arena, (SpDice){2, 4}));
  sp_chart_data_set_mark(data, 3, "Three");
  return data;
}

/* Three points, of which two stand out and coincide. */
static inline SpChartData *
sp_test_scatter_chart(void)
{
  SpChartData *data = sp_chart_data_new(SP_CHART_KIND_SCATTER, "Fruit");
  SpChartSeries *series = sp_chart_data_add_series(data, "Ripe", 3);

  sp_chart_data_set_x_axis(data, "Weight", SP_CHART_SCALE_NUMBER);
  sp_chart_data_set_y_axis(data, "Price", SP_CHART_SCALE_NUMBER);
  sp_chart_series_add_labelled(series, 5, 2, "apple", true);
  sp_chart_series_add_labelled(series, 5, 2, "pear", true);
  sp_chart_series_add_labelled(series, 1, 0.5, "plum", false);
  return data;
}
