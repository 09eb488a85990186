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
