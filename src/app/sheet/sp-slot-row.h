/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The item in one slot, with its details one click away. */
#define SP_TYPE_SLOT_ROW (sp_slot_row_get_type())
G_DECLARE_FINAL_TYPE(SpSlotRow, sp_slot_row, SP, SLOT_ROW, SpPanel)

/* It takes its document from the panel around it. */
GtkWidget *sp_slot_row_new(SpSlot slot);
