/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/sp-table.h"
#include "rules/sp-report.h"

/* The comparison of the forms. As text or Markdown it has a heading, the main figures with
 * their notes, any duels and shooting, the dangers, the body, and the caveats. As CSV it has a row
 * for each form with every figure in full. @name is the build's, and may be empty. */
char *sp_report_to_text(const SpReport *report, const char *name, SpTableFormat format);
