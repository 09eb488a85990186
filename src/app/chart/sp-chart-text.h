/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-data.h"

/* A chart in words. All text is translated and plain. */

/* Why there is nothing to draw. */
const char *sp_chart_describe_empty(const SpChartData *data, SpChartSeriesSet hidden);

/* The text alternative: the axes, and the course of each series. */
char *sp_chart_describe(const SpChartData *data, SpChartSeriesSet hidden);
