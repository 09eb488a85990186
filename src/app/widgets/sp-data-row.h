/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/widgets/sp-data-columns.h"

/* One row of an SpDataTable. It draws its cells itself, and its size does not depend on them. Its
 * accessible label has every cell under its column's title, a line each. */
#define SP_TYPE_DATA_ROW (sp_data_row_get_type())
G_DECLARE_FINAL_TYPE(SpDataRow, sp_data_row, SP, DATA_ROW, GtkWidget)

/* @columns must outlive it. */
GtkWidget *sp_data_row_new(const SpDataColumns *columns);

/* Shows @row, which must stay valid until the next call, or nothing if it is NULL. @style is a
 * static style class, or NULL. */
void sp_data_row_show(SpDataRow *self, gconstpointer row, const char *style);
