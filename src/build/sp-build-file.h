/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"

#include <json-glib/json-glib.h>

enum {
  SP_STASH_MAX = 500,
};

/* A build with what its file holds beside it. */
typedef struct {
  SpBuild build;
  /* Never NULL. */
  char *name;
  char *notes;
  /* Of SpItem. */
  GArray *stash;
  /* Keys that this version does not know, kept through a save; or NULL. */
  JsonNode *unknown;
} SpBuildFile;

SpBuildFile *sp_build_file_new(void);
SpBuildFile *sp_build_file_copy(const SpBuildFile *self);
void sp_build_file_free(SpBuildFile *self);
bool sp_build_file_equal(const SpBuildFile *self, const SpBuildFile *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpBuildFile, sp_build_file_free)
