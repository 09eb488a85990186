/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/sp-json-writer.h"
#include "rules/sp-report.h"

/* The report as one JSON object, ending with a line feed. @name is the build's. */
char *sp_report_to_json(const SpReport *report, const char *name, SpJsonStyle style);

/* The member "forms" of a report, with or without attacks to kill. @duels may be NULL. */
void sp_report_write_forms(SpJsonWriter *writer, const SpFigures forms[SP_N_FORMS], bool fights,
                           const SpDuels *duels);

/* One member of that. */
void sp_report_write_form(SpJsonWriter *writer, const SpFigures forms[SP_N_FORMS], SpForm form,
                          bool fights, const SpDuels *duels);
