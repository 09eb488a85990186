/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/widgets/sp-data-columns.h"

/* The style class of a row's text, such as "strong" or "dim-label"; or NULL. */
typedef const char *(*SpRowStyleFunc)(gconstpointer row);

/* A long table of text that sorts by any column. A narrow one shows fewer columns. Only the rows in
 * view hold text, where a GtkColumnView would lay out two thousand cells after every edit.
 *
 * Signals:
 *   row-activated(gpointer row) */
#define SP_TYPE_DATA_TABLE (sp_data_table_get_type())
G_DECLARE_FINAL_TYPE(SpDataTable, sp_data_table, SP, DATA_TABLE, GtkWidget)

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

/* Moves the focus to the rows, past the headings. */
void sp_data_table_focus_rows(SpDataTable *self);
