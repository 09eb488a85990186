/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>
#include <stdbool.h>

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

/* The style class of a row's text, such as "strong" or "dim-label"; or NULL. */
typedef const char *(*SpRowStyleFunc)(gconstpointer row);

/* A long table of text that sorts by any column. New rows are written into the cells that it has,
 * those in view first, so an edit that changes every figure costs one repaint. A narrow one
 * shows fewer columns.
 *
 * Signals:
 *   row-activated(gpointer row) */
#define SP_TYPE_DATA_TABLE (sp_data_table_get_type())
G_DECLARE_FINAL_TYPE(SpDataTable, sp_data_table, SP, DATA_TABLE, AdwBin)

/* Call it once. @columns must be static, and @style may be NULL. The table starts out sorted by the
 * first column of figures, from the highest down. @label is its accessible name. */
void sp_data_table_set_up(SpDataTable *self, const char *label, const SpDataColumn *columns,
                          guint n_columns, SpRowStyleFunc style);

/* Leaves out a set of columns, with bit 0 for the first, however much room there is. */
void sp_data_table_leave_out(SpDataTable *self, guint32 columns);

/* Sorts it by a column, counted from 0, from the lowest up. */
void sp_data_table_sort_up(SpDataTable *self, guint column);

/* Shows @rows, whose pointers must stay valid until the next call. */
void sp_data_table_show(SpDataTable *self, const GPtrArray *rows);

/* The row that stands at @position as the table is sorted now, or NULL past the end. */
gconstpointer sp_data_table_get_row(SpDataTable *self, guint position);
