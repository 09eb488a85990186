/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* A build as one readable line that fits in IRC: who, weapon, form, target and result, with what it
 * assumes. @name is the build's, and may be empty. The line has no line feed. */
char *sp_report_to_line(const SpReport *report, const char *name);
