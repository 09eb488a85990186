/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-frame.h"

/* The points, with a line through those that stand out and a label beside each of them. */
void sp_chart_scatter_paint(const SpChartFrame *frame, const SpChartPen *pen);
