/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-data.h"
#include "plan/sp-sweep.h"

/* The charts that set a build's forms side by side. Each has a series for every form in effect,
 * whose style is that form, and a grey one if the selected form gives none. */

/* The chance of each amount of damage from one attack, or of @at_least that much. */
SpChartData *sp_damage_chart_new(const SpReport *report, bool at_least);

/* These two are slow, safe on any thread, and NULL only if cancelled. */
SpChartData *sp_kill_chart_new(const SpReport *report, GCancellable *cancellable);
SpChartData *sp_sweep_chart_new(const SpReport *report, SpFigure figure, SpSweepInput input,
                                GCancellable *cancellable);
