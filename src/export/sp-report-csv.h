/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* A row for each form, with the JSON report's keys for headings. */
char *sp_report_to_csv(const SpReport *report, const char *name);
