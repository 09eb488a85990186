/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

#include <gtk/gtk.h>

/* The build's shooting, in the columns of the table of forms. It is hidden while nothing fires.
 *
 * Signals:
 *   figure-chosen(int SpShotFigure) */
#define SP_TYPE_SHOOTING_ROW (sp_shooting_row_get_type())
G_DECLARE_FINAL_TYPE(SpShootingRow, sp_shooting_row, SP, SHOOTING_ROW, GtkBox)

/* Shows the shooting of @report. */
void sp_shooting_row_update(SpShootingRow *self, const SpReport *report);

/* Selects the row and outlines @figure, or with -1 clears both. It emits nothing. */
void sp_shooting_row_choose(SpShootingRow *self, int figure);
