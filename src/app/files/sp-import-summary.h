/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"
#include "import/sp-import.h"

#include <adwaita.h>

/* What an import read, guessed and did not recognise, and its armor class beside the game's. */
#define SP_TYPE_IMPORT_SUMMARY (sp_import_summary_get_type())
G_DECLARE_FINAL_TYPE(SpImportSummary, sp_import_summary, SP, IMPORT_SUMMARY, AdwWindow)

/* Offers Undo if the import is the latest step of @undoable, which may be NULL. */
void sp_import_summary_present(GtkWindow *parent, const char *title, const SpImport *import,
                               SpDocument *undoable);
