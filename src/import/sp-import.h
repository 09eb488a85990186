/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"
#include "import/sp-import-notes.h"

enum {
  SP_IMPORT_MAX_BYTES = 8 * 1024 * 1024,
};

/* A figure of the status line beside the planner's for the build that was read. */
typedef struct {
  bool is_shown;
  int shown;
  int planned;
} SpImportCheck;

typedef struct {
  SpBuildFile *file;
  /* A dumplog gives a new character; anything else is merged into a build. */
  bool is_dumplog;
  SpImportNotes *notes;
  SpImportCheck ac;
  SpImportCheck dr;
} SpImport;

/* Reads a dumplog, or pieces of the game's screen, from the bytes as a user saved or copied them.
 * Pieces are merged into a copy of @base, which may be NULL; a dumplog takes from it only the
 * target and the situation. NULL, with the reason, for text that says nothing of a character. */
SpImport *sp_import_new(const char *bytes, gsize length, const SpBuildFile *base, GError **error);

/* Frees the import, with its build and its notes. */
void sp_import_free(SpImport *self);

/* A translated sentence on why the planner's figures may differ from the status line's. */
const char *sp_import_explain_difference(const SpImport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpImport, sp_import_free)
