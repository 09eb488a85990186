/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-vocabulary.h"

/* One role and race, and where the figures differ, one gender or alignment. */
typedef struct {
  const char *id;
  const char *role;
  const char *role_name;
  /* NULL where it is the same. */
  const char *role_name_female;
  const char *race;
  const char *race_name;
  const char *race_adjective;
  SpGenderSet genders;
  /* In the game's order; the first is the default. */
  SpAlignment alignments[SP_N_ALIGNMENTS];
  int n_alignments;
  SpSize size;
  /* The level that makes it fast, or 0. */
  int fast_at;
  bool martial_arts;
  /* Strength as an index. */
  int attribute_min[SP_N_ATTRIBUTES];
  int attribute_max[SP_N_ATTRIBUTES];
  SpRank skill_caps[SP_N_SKILLS];
  /* Restricted where the role has no such skill above unskilled. */
  SpRank starting_skills[SP_N_SKILLS];
  /* The starting gear as JSON, with the keys of a build and "carried"; or NULL. */
  const char *kit;
} SpRole;
