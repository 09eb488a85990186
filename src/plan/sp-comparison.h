/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-comparison-row.h"
#include "rules/sp-report.h"

/* A GArray of SpComparisonRow that frees its strings, section by section. Attacks to kill has a
 * row only if @options asks for fights, and so it is with the duel. NULL only if cancelled. */
GArray *sp_comparison_new(const SpBuild *builds, guint n_builds, SpReportOptions options,
                          GCancellable *cancellable);

/* The first few inputs in which @build differs from @other, as "Dexterity: 18 · Body: +2 ring mail
 * · 3 more"; or NULL if there are none. */
char *sp_comparison_tell_apart(const SpBuild *build, const SpBuild *other);

/* A section's translated heading. */
const char *sp_comparison_section_name(SpComparisonSection section);
