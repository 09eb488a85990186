/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/armor/sp-armor-survey.h"
#include "app/widgets/sp-text-cache.h"

#include <gtk/gtk.h>

/* The cells of one row of the matrix. They are drawn, not labels, because an edit changes
 * five hundred of them and most share their text with others. */
#define SP_TYPE_ARMOR_CELLS (sp_armor_cells_get_type())
G_DECLARE_FINAL_TYPE(SpArmorCells, sp_armor_cells, SP, ARMOR_CELLS, GtkWidget)

/* Takes a reference to @survey and to @texts, which the rows of one table share. */
void sp_armor_cells_show(SpArmorCells *self, SpArmorSurvey *survey, guint index,
                         const SpArmorColumns *columns, SpTextCache *texts);

/* What one cell reads. */
char *sp_armor_cells_dup_text(SpArmorCells *self, int column);
