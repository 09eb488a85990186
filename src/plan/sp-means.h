/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* The figures of a report, without the cost of its distributions and sentences. */

/* The build that a report made with @options is for: @build with its forms-at applied. */
SpBuild sp_means_build(const SpBuild *build, SpReportOptions options);

/* One form, never with attacks to kill. */
SpFigures sp_means_of_form(const SpBuild *build, SpReportOptions options, SpForm form);

/* Adds the figures of the duel if @options asks for duels, to those of @build as it is. */
void sp_means_add_duels(const SpBuild *build, SpReportOptions options,
                        SpFigures figures[SP_N_FORMS], GCancellable *cancellable);

/* All eight, with the fights and duels that @options asks for. False only if cancelled. */
bool sp_means_of_all(const SpBuild *build, SpReportOptions options, SpFigures figures[SP_N_FORMS],
                     GCancellable *cancellable);
