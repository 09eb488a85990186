/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/sp-table.h"
#include "plan/sp-comparison.h"

/* A comparison as text or Markdown: the figures, the inputs in which the builds differ, and each
 * build's caveats. @rows are from sp_comparison_new() with @options, and @names, which ends with
 * NULL, has a name for each build. */
char *sp_comparison_to_text(const GArray *rows, const char *const *names, SpReportOptions options,
                            SpTableFormat format);
