/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* One table, written three ways. Whatever its cells hold stays text in each. */

typedef enum {
  /* Aligned for a terminal. */
  SP_TABLE_TEXT,
  SP_TABLE_MARKDOWN,
  SP_TABLE_CSV,
} SpTableFormat;

typedef enum {
  SP_ALIGN_LEFT,
  SP_ALIGN_RIGHT,
} SpAlign;

typedef struct SpTable SpTable;

/* A table with no columns. */
SpTable *sp_table_new(void);
void sp_table_free(SpTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpTable, sp_table_free)

/* Columns come before any row. As text, a table whose headings are all empty has no such line. */
void sp_table_add_column(SpTable *self, const char *heading, SpAlign align);

/* Starts a row, which the calls below fill from the left. It may end short. */
void sp_table_add_row(SpTable *self);

/* NULL is an empty cell. */
void sp_table_add_text(SpTable *self, const char *text);
void sp_table_add_printf(SpTable *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* People see @shown, or with NULL the number itself. CSV has @value in full, if it is finite. */
void sp_table_add_number(SpTable *self, double value, const char *shown);

/* Every line ends with a line break. */
char *sp_table_to_string(const SpTable *self, SpTableFormat format);

/* One line of text that Markdown shows as it is. */
char *sp_markdown_escape(const char *text);
