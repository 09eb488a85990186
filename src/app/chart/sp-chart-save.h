/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-export.h"

#include <gtk/gtk.h>

/* Asks where to export a chart, writes it there, and says so if that fails. */
void sp_chart_save(GtkWidget *parent, const SpChartData *data, SpChartSeriesSet hidden,
                   SpChartFormat format);
