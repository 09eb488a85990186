/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-inputs.h"
#include "rules/sp-figures.h"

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
  /* One of the few that say how the fight goes, which are worth showing even where all agree. */
  bool is_headline;
  SpComparisonCell cells[SP_COMPARISON_MAX];
} SpComparisonRow;

/* An empty GArray of SpComparisonRow that frees its strings. */
GArray *sp_comparison_rows_new(void);

/* Appends @row, whose strings it takes, and notes whether it differs. With @is_wanted false it only
 * frees them. */
void sp_comparison_rows_add(GArray *rows, SpComparisonRow row, bool is_wanted);

/* Better for a positive @gain, and worse for a negative one. */
SpVerdict sp_verdict_of_gain(double gain);

/* The cell for @value beside the first build's, both written and compared as @figure is. */
SpComparisonCell sp_comparison_cell_of(SpFigure figure, double value, double first,
                                       bool is_approximate);
