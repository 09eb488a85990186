/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The character sheet: Character, Gear and Stash under a summary. With the target bar, it edits
 * everything that a build file holds. */
#define SP_TYPE_SHEET (sp_sheet_get_type())
G_DECLARE_FINAL_TYPE(SpSheet, sp_sheet, SP, SHEET, SpPanel)

/* Shows "character", "gear" or "stash", with the focus on its first control. */
void sp_sheet_focus_tab(SpSheet *self, const char *name);
