/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* Lays its children side by side in equal columns where there is room, and else one under another.
 */
#define SP_TYPE_CARD_COLUMNS (sp_card_columns_get_type())
G_DECLARE_FINAL_TYPE(SpCardColumns, sp_card_columns, SP, CARD_COLUMNS, GtkWidget)
