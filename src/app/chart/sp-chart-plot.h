/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-data.h"

#include <gtk/gtk.h>

/* The picture inside an SpChart, with its read-out and its text alternative. */
#define SP_TYPE_CHART_PLOT (sp_chart_plot_get_type())
G_DECLARE_FINAL_TYPE(SpChartPlot, sp_chart_plot, SP, CHART_PLOT, GtkWidget)

/* Takes a reference. */
void sp_chart_plot_show(SpChartPlot *self, SpChartData *data, SpChartSeriesSet hidden);

/* What the read-out says, or NULL if it does not show. */
char *sp_chart_plot_dup_readout(SpChartPlot *self);
