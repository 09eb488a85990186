/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

#include <gtk/gtk.h>

/* The eight forms side by side, one of them chosen.
 *
 * Signals:
 *   form-chosen(int SpForm)       the player chose a row
 *   form-activated(int SpForm)    with Enter or a double click
 *   figure-chosen(int SpFigure)   with a click, or the left and right keys */
#define SP_TYPE_FORM_TABLE (sp_form_table_get_type())
G_DECLARE_FINAL_TYPE(SpFormTable, sp_form_table, SP, FORM_TABLE, GtkBox)

void sp_form_table_update(SpFormTable *self, const SpReport *report);

/* @figure is an SpFigure, or a value that has no column. */
void sp_form_table_choose(SpFormTable *self, SpForm form, int figure);

/* Whether the forms would be eight identical rows, so that one stands for the weapon. */
bool sp_build_has_no_saber(const SpBuild *build);
