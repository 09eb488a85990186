/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-data.h"

typedef enum {
  SP_CHART_FORMAT_PNG,
  SP_CHART_FORMAT_SVG,
  SP_CHART_FORMAT_CSV,
} SpChartFormat;
#define SP_N_CHART_FORMATS (SP_CHART_FORMAT_CSV + 1)

/* "png", "svg" or "csv". */
const char *sp_chart_format_extension(SpChartFormat format);

/* The series that show, as the contents of a file. A picture has the title and the legend, and is
 * dark on white whatever the desktop's style. In CSV a chance runs from 0 to 1. */
GBytes *sp_chart_export(const SpChartData *data, SpChartSeriesSet hidden, SpChartFormat format);
