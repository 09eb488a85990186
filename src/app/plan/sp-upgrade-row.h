/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/upgrades/sp-upgrade-notes.h"

#include <gtk/gtk.h>

/* One upgrade: what to do, what it gains and costs, and a button that activates "upgrades.apply".
 */
#define SP_TYPE_UPGRADE_ROW (sp_upgrade_row_get_type())
G_DECLARE_FINAL_TYPE(SpUpgradeRow, sp_upgrade_row, SP, UPGRADE_ROW, GtkListBoxRow)

/* @index is the action's parameter. */
GtkWidget *sp_upgrade_row_new(guint index);

/* Rows are filled in place, since laying out new ones takes several frames. */
void sp_upgrade_row_show(SpUpgradeRow *self, const SpUpgradeNotes *notes, const char *verb);
