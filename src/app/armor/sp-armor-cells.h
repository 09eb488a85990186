/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/armor/sp-armor-survey.h"

#include <gtk/gtk.h>

/* The cells of one row of the matrix. They are drawn, not labels, because an edit changes
 * five hundred of them and most share their text with others. */
#define SP_TYPE_ARMOR_CELLS (sp_armor_cells_get_type())
G_DECLARE_FINAL_TYPE(SpArmorCells, sp_armor_cells, SP, ARMOR_CELLS, GtkWidget)

/* Holds the laid-out text that the rows of one table share. Empty it when the cells change. */
GHashTable *sp_armor_cells_new_cache(void);

/* Takes a reference to @survey and to @cache. */
void sp_armor_cells_show(SpArmorCells *self, SpArmorSurvey *survey, guint index,
                         const SpArmorColumns *columns, GHashTable *cache);

/* What one cell reads. */
char *sp_armor_cells_dup_text(SpArmorCells *self, int column);
