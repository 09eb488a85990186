/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"

#include <json-glib/json-glib.h>

#define SP_BUILD_FORMAT "saberplan-build"

enum {
  SP_BUILD_VERSION = 1,
  SP_STASH_MAX = 500,
  /* In characters. */
  SP_NAME_LENGTH_MAX = 200,
  SP_NOTES_LENGTH_MAX = 100000,
};

/* What the figures were worked out under when a build was shared. */
typedef struct {
  /* SP_RANK_UNSTATED for the skills as they are. */
  SpRank forms_at;
  bool wiki;
} SpAssumptions;

#define SP_NO_ASSUMPTIONS ((SpAssumptions){SP_RANK_UNSTATED, false})

/* A build with what its file holds beside it. */
typedef struct {
  SpBuild build;
  /* Never NULL. */
  char *name;
  char *notes;
  /* Of SpItem. */
  GArray *stash;
  SpAssumptions assumptions;
  /* Keys that this version does not know, kept through a save; or NULL. Copies share it. */
  JsonNode *unknown;
} SpBuildFile;

/* The plain keys of a file that are not its build's. The build comes first in the struct, so a file
 * is also an owner for sp_build_keys. */
extern const SpKey sp_file_keys[];

/* A file with every default, and a copy that shares nothing that can change. */
SpBuildFile *sp_build_file_new(void);
SpBuildFile *sp_build_file_copy(const SpBuildFile *self);
void sp_build_file_free(SpBuildFile *self);

/* Whether the builds, and all that the files hold beside them, are alike. */
bool sp_build_file_equal(const SpBuildFile *self, const SpBuildFile *other);

/* Whether the two stashes have the same items in the same order. */
bool sp_build_file_stash_equal(const SpBuildFile *self, const SpBuildFile *other);

/* Clears each value that only repeats its default, as writing and reading it would. The figures
 * stay the same. */
void sp_build_file_standardize(SpBuildFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpBuildFile, sp_build_file_free)
