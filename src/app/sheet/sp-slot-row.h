/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"

#include <gtk/gtk.h>

/* The item in one slot, with its details one click away. */
#define SP_TYPE_SLOT_ROW (sp_slot_row_get_type())
G_DECLARE_FINAL_TYPE(SpSlotRow, sp_slot_row, SP, SLOT_ROW, GtkBox)

GtkWidget *sp_slot_row_new(SpDocument *document, SpSlot slot);

/* A caption as wide as those of the slots. */
GtkWidget *sp_slot_caption_new(const char *text);
