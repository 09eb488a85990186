/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"
#include "import/sp-import-stream.h"

/* A figure of the game's beside the planner's for the build that was read. */
typedef struct {
  bool is_shown;
  int shown;
  int planned;
} SpImportCheck;

typedef struct {
  SpBuildFile *file;
  SpSource source;
  SpImportNotes *notes;
  SpImportCheck ac;
  SpImportCheck dr;
  /* Of SpItem: all that the inventory gave. */
  GArray *items;
} SpImport;

/* Makes a build of what sp_import_read_stream() has seen, by merging it into a copy of @base, which
 * may be NULL. A dumplog takes from @base only the target and the situation. @earlier is the last
 * import from the same game, or NULL; what that found and this does not was dropped, and leaves the
 * build. NULL, with the reason, if nothing of a character was seen. */
SpImport *sp_import_merge(const SpSeen *seen, const SpBuildFile *base, const SpImport *earlier,
                          GError **error);

/* Frees the import, with its build and its notes. */
void sp_import_free(SpImport *self);

/* Whether @seen is of another character than that of @open, rather than news of the same. */
bool sp_import_is_new_character(const SpSeen *seen, const SpBuildFile *open);

/* A file for a new character to be merged into: it has just the target and situation of @open. */
SpBuildFile *sp_import_new_base(const SpBuildFile *open);

/* A translated sentence on why the planner's figures may differ from the status line's. */
const char *sp_import_explain_difference(const SpImport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpImport, sp_import_free)
