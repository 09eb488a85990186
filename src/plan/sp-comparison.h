/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-inputs.h"
#include "rules/sp-report.h"

enum {
  SP_COMPARISON_MAX = 4,
};

/* How a cell stands against the first of its row. */
typedef enum {
  SP_VERDICT_SAME,
  SP_VERDICT_BETTER,
  SP_VERDICT_WORSE,
  /* Better on one count and worse on another. */
  SP_VERDICT_MIXED,
  /* Not the same, yet neither better nor worse. */
  SP_VERDICT_DIFFERENT,
} SpVerdict;

/* Text is translated and plain. */
typedef struct {
  char *text;
  SpVerdict verdict;
  /* For a figure, how far it is from the first build's. For an input, what it alone would do to
   * the first build, which is also what the verdict goes by. Or NULL. */
  char *change;
} SpComparisonCell;

typedef struct {
  SpComparisonSection section;
  char *label;
  bool differs;
  SpComparisonCell cells[SP_COMPARISON_MAX];
} SpComparisonRow;

/* A GArray of SpComparisonRow that frees its strings, section by section. Attacks to kill has a
 * row only if @options asks for fights. NULL only if cancelled. */
GArray *sp_comparison_new(const SpBuild *builds, guint n_builds, SpReportOptions options,
                          GCancellable *cancellable);

/* A section's translated heading. */
/* The first few inputs in which @build differs from @other, as "Dexterity: 18 · Body: +2 ring mail
 * · 3 more"; or NULL if there are none. */
char *sp_comparison_tell_apart(const SpBuild *build, const SpBuild *other);

/* Translated. */
const char *sp_comparison_section_name(SpComparisonSection section);
