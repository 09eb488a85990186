/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* A line of cells, each with a fixed share of the width. Lines with the same shares stay in step
 * whatever they hold, and none has to measure another. */
#define SP_TYPE_COLUMNS (sp_columns_get_type())
G_DECLARE_FINAL_TYPE(SpColumns, sp_columns, SP, COLUMNS, GtkWidget)

SpColumns *sp_columns_new(void);

/* A cell too wide for its share spills toward the start of the line. A cell with no share stands
 * in what the one before it leaves free, if it fits. */
void sp_columns_append(SpColumns *self, GtkWidget *cell, int share);

/* The cell whose share holds @x, or NULL. */
GtkWidget *sp_columns_cell_at(SpColumns *self, double x);
