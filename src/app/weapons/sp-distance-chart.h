/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/chart/sp-chart-data.h"
#include "plan/sp-ranged-table.h"

/* Damage per turn by distance: of @build as it shoots now, and of the best few @rows of its ranged
 * table, beside its @melee damage. It may be made on any thread. */
SpChartData *sp_distance_chart_new(const SpBuild *build, SpReportOptions options,
                                   const GArray *rows, double melee);
