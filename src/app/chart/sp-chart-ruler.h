/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-data.h"

enum {
  SP_CHART_MAX_TICKS = 24,
};

typedef struct {
  double value;
  char text[32];
} SpChartTick;

/* An axis as it is drawn: its range, its ticks, and the pixels that it spans. */
typedef struct {
  const SpChartAxis *axis;
  double min;
  double max;
  SpChartTick ticks[SP_CHART_MAX_TICKS];
  int n_ticks;
  /* Where the axis starts and ends. For a vertical one the start is the greater. */
  double start;
  double end;
} SpChartRuler;

/* Chooses about @n_steps round steps between @min and @max. With @widen, the range grows to end on
 * a tick if one is near. The pixels are left for the caller to set. */
void sp_chart_ruler_init(SpChartRuler *self, const SpChartAxis *axis, double min, double max,
                         int n_steps, bool widen);

/* Where @value lies along the axis. */
double sp_chart_ruler_to_pixel(const SpChartRuler *self, double value);

/* The pixels that one unit spans. */
double sp_chart_ruler_unit(const SpChartRuler *self);
