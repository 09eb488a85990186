/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/sp-import.h"

#include <gio/gio.h>

/* Whatever was opened, dropped or pasted, told apart by its content. */
typedef struct {
  /* A build file or a share code has this; a dumplog or pieces of the screen have the import. */
  SpBuildFile *file;
  SpImport *import;
  /* The import is of the open build's character, and goes into that build. */
  bool is_merged;
  GPtrArray *warnings;
  /* Set only for a build file: Save must never write a build over a dumplog. */
  GFile *location;
  char *etag;
} SpArrival;

/* Pieces of the screen are merged into a copy of @open. @location and @etag, which say where the
 * bytes are from, may be NULL. An error starts with the file's name. */
SpArrival *sp_arrival_new(GBytes *bytes, GFile *location, const char *etag, const SpBuildFile *open,
                          GError **error);

/* The same for what a recording showed. */
SpArrival *sp_arrival_new_from_seen(const SpSeen *seen, GFile *location, const SpBuildFile *open,
                                    GError **error);

void sp_arrival_free(SpArrival *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpArrival, sp_arrival_free)
