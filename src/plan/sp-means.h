/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* The figures of a report, without the cost of its distributions and sentences. */

/* The build that a report made with @options is for: @build with its forms-at applied. */
SpBuild sp_means_build(const SpBuild *build, SpReportOptions options);

/* One form, never with attacks to kill. */
SpFigures sp_means_of_form(const SpBuild *build, SpReportOptions options, SpForm form);

/* All eight, with attacks to kill if @options asks for fights. False only if cancelled. */
bool sp_means_of_all(const SpBuild *build, SpReportOptions options, SpFigures figures[SP_N_FORMS],
                     GCancellable *cancellable);
