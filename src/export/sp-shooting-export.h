/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/sp-json-writer.h"
#include "export/sp-prose.h"
#include "rules/sp-report.h"

/* A report's section on shooting. */

/* The figure, or NAN where the report has none. */
double sp_report_shot_figure(const SpReport *report, SpShotFigure figure);

/* Writes the member "ranged", which is null if nothing fires. */
void sp_report_write_shooting(SpJsonWriter *writer, const SpReport *report);

/* Adds what it shoots with, a table of figures and what it costs; or nothing. */
void sp_prose_add_shooting(SpProse *prose, const SpReport *report);
