/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-data.h"
#include "rules/sp-figures.h"

#include <gtk/gtk.h>

/* A figure as the axis of a chart. */

/* Translated, with the unit: "Speed (movement points a turn)". */
const char *sp_figure_axis_title(SpFigure figure);

SpChartScale sp_figure_axis_scale(SpFigure figure);

/* Offers @figures by name, in their order. */
void sp_figure_fill_drop_down(GtkDropDown *drop_down, const SpFigure *figures, gsize count);
