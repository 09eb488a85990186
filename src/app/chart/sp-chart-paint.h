/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-frame.h"

/* The axes and the series, or the text that stands in for them. */
void sp_chart_paint(const SpChartFrame *frame, SpChartPen *pen);
