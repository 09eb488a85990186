/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/widgets/sp-text-cache.h"

#include <stdbool.h>

enum {
  SP_DATA_COLUMNS_MAX = 16,
  /* In pixels, on each side of a cell's text. */
  SP_DATA_CELL_PADDING = 5,
};

/* A row is whatever its owner points to. Text is plain, and the table frees it. */
typedef struct {
  /* Untranslated. */
  const char *title;
  /* The least width, in characters. */
  guint characters;
  char *(*format)(gconstpointer row);
  /* For a column of figures, which stands to the right. Others are sorted by their text. */
  double (*measure)(gconstpointer row);
  /* NULL for the cell's own text. */
  char *(*tooltip)(gconstpointer row);
  /* Whether it takes a share of any width that is over. */
  bool expands;
  /* Where not all fit, the columns with the highest of these are left out first. 0 always shows. */
  int spare;
} SpDataColumn;

/* What the headings and the rows of one table share: its columns, and where they stand. */
typedef struct {
  const SpDataColumn *specs;
  guint count;
  /* Bit 0 is the first column. */
  guint32 left_out;
  /* In pixels. A column that does not show has no width. */
  int lefts[SP_DATA_COLUMNS_MAX];
  int widths[SP_DATA_COLUMNS_MAX];
  int line_height;
  SpTextCache *texts;
} SpDataColumns;

/* Shares out @width among the columns, which need @least_widths. True if any has moved. */
bool sp_data_columns_fit(SpDataColumns *self, const int *least_widths, int width, bool mirrored);

/* Sorts @rows by one column. Rows that tie keep their order. */
void sp_data_column_sort(const SpDataColumn *column, GPtrArray *rows, GtkSortType direction);
