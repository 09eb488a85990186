/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/explain/sp-danger-lines.h"
#include "rules/sp-rule-set.h"

/* What the target does to you, attack by attack and in a player's words. All text is translated and
 * plain. */

/* In the order in which they matter. */
typedef enum {
  SP_DANGER_PART_DEADLY,
  SP_DANGER_PART_ATTACKS,
  SP_DANGER_PART_PASSIVE,
  SP_DANGER_PART_SPECIALS,
  SP_DANGER_PART_SHOTS,
  SP_DANGER_PART_HAZARDS,
} SpDangerPart;
#define SP_N_DANGER_PARTS (SP_DANGER_PART_HAZARDS + 1)

typedef struct {
  /* Whole sentences on what a round costs you. */
  char *summary;
  /* What it usually carries and is now without, as a sentence; or NULL. */
  char *missing_gear;
  SpDangerTable parts[SP_N_DANGER_PARTS];
} SpDangers;

/* For the build's selected form. @stash is of SpItem, and may be NULL. */
SpDangers *sp_dangers_new(const SpBuild *build, SpRuleSet rules, const GArray *stash);
void sp_dangers_free(SpDangers *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpDangers, sp_dangers_free)
