/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-data.h"

#include <gtk/gtk.h>

/* Draws an SpChartData. The pointer or the arrow keys read out values, and the legend turns series
 * on and off. Give it a height with height-request or vexpand.
 *
 * Properties, which can only be written:
 *   compact   only the plot and its axes: no title, legend or export menu
 *   controls  a widget to stand beside the title */
#define SP_TYPE_CHART (sp_chart_get_type())
G_DECLARE_FINAL_TYPE(SpChart, sp_chart, SP, CHART, GtkWidget)

/* Takes a reference. A series stays off for as long as the new data has one of its name. */
void sp_chart_set_data(SpChart *self, SpChartData *data);

/* Lends what it shows; NULL before there is any. */
const SpChartData *sp_chart_get_data(SpChart *self);
