/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"

/* A character as a new game deals it: level 1, with its role's usual attributes, skills and kit. Of
 * @who, only the role's record, the gender and the alignment are read. Spare weapons are in the
 * stash. The caller frees it. */
SpBuildFile *sp_new_character(const SpCharacter *who);

/* Whether the character, skills, gear and stash of @file are still just those, so that nothing is
 * lost by starting it anew in another role. */
bool sp_is_new_character(const SpBuildFile *file);

/* What a race gives to a role, as translated sentences. */
typedef struct {
  /* "Up to St 18/50, Dx 20, ..." */
  char *caps;
  /* "Has sleep resistance and warning from level 15." */
  char *properties;
  char *kit;
  char *forms;
} SpRaceFacts;

/* For the record, gender and alignment of @who. */
SpRaceFacts *sp_race_facts_new(const SpCharacter *who);
void sp_race_facts_free(SpRaceFacts *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpRaceFacts, sp_race_facts_free)
