/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct {
  /* The least width that it needs, in tenths of an em. What is over is shared in proportion. */
  int share;
  /* Tier 0 always shows. Each further tier shows only if all of it fits. */
  int tier;
} SpColumn;

/* One line of a table. Lines with the same columns stay in step whatever they hold, and none has
 * to measure another. A narrow line drops its least important columns. */
#define SP_TYPE_COLUMNS (sp_columns_get_type())
G_DECLARE_FINAL_TYPE(SpColumns, sp_columns, SP, COLUMNS, GtkWidget)

/* It copies @columns. */
SpColumns *sp_columns_new(const SpColumn *columns, int n_columns);

/* Lays @cell across the columns from @first to @last. A cell that is too wide for them spills
 * toward the start of the line. */
void sp_columns_attach(SpColumns *self, GtkWidget *cell, int first, int last);

/* The column under @x, or -1. */
int sp_columns_find(SpColumns *self, double x);

/* Whether there is room for @column at the present width. */
bool sp_columns_shows(SpColumns *self, int column);
