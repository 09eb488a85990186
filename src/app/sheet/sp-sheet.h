/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"

#include <adwaita.h>

/* The character sheet. With the target bar, it edits everything that a build file holds. */
#define SP_TYPE_SHEET (sp_sheet_get_type())
G_DECLARE_FINAL_TYPE(SpSheet, sp_sheet, SP, SHEET, AdwBin)

GtkWidget *sp_sheet_new(SpDocument *document);
