/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-form-ranking.h"

#include <gtk/gtk.h>

/* The trained forms from the best down, one of them chosen. The untrained share a line.
 *
 * Signals:
 *   form-chosen(int SpForm)       the player chose a row
 *   form-activated(int SpForm)    with Enter or a double click
 *   figure-chosen(int SpFigure)   with a click, or the left and right keys */
#define SP_TYPE_FIGURES_TABLE (sp_figures_table_get_type())
G_DECLARE_FINAL_TYPE(SpFiguresTable, sp_figures_table, SP, FIGURES_TABLE, GtkBox)

/* Shows @report in the order of its @ranking, with the duels of @dueled, which may be NULL. */
void sp_figures_table_update(SpFiguresTable *self, const SpReport *report, const SpReport *dueled,
                             const SpFormRanking *ranking);

/* @figure is an SpFigure, or a value that has no column. */
void sp_figures_table_choose(SpFiguresTable *self, SpForm form, int figure);
