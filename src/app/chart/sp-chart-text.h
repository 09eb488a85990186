/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-data.h"

/* A chart in words. All text is translated and plain. */

/* Points of a scatter that stand out and lie in one place. */
typedef struct {
  /* The first of them. */
  const SpChartPoint *point;
  int count;
} SpChartGroup;

/* A GArray of SpChartGroup for @spots, in order of x. */
GArray *sp_chart_group_standouts(const GArray *spots);

/* "leather armor", or "leather armor and 2 more". */
char *sp_chart_describe_group(const SpChartGroup *group);

/* Why there is nothing to draw. */
const char *sp_chart_describe_empty(const SpChartData *data, SpChartSeriesSet hidden);

/* The text alternative: the axes, and the course of each series. */
char *sp_chart_describe(const SpChartData *data, SpChartSeriesSet hidden);

bool sp_chart_points_coincide(const SpChartPoint *point, const SpChartPoint *other);
