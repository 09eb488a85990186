/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"
#include "rules/sp-rule-set.h"

typedef enum {
  SP_CHANGE_NONE,
  /* Puts on an item from the stash or the pack. */
  SP_CHANGE_USE,
  SP_CHANGE_EMPTY,
  SP_CHANGE_ENCHANT,
  SP_CHANGE_ADVANCE,
  /* These two are of what the player does not have yet. */
  SP_CHANGE_FIND,
  SP_CHANGE_GAIN,
} SpChangeKind;

/* One thing that a player can do to a build. It is a plain value. */
typedef struct {
  SpChangeKind kind;
  /* For a change of gear: the slot, and what it holds afterwards. */
  SpSlot slot;
  SpItem item;
  /* Where a used item was: its index in the pack, or else in the stash. */
  bool is_from_pack;
  guint index;
  SpSkill skill;
  SpRank rank;
  SpProperty intrinsic;
} SpChange;

/* These each give a GArray of SpChange, some of which the game may not allow. */

/* Using what is owned, emptying a slot, one more point of enchantment, and one skill advance. */
GArray *sp_changes_at_hand(const SpBuildFile *file, SpRuleSet rules);

/* Each item and artifact that is not owned and that the rules model in full, at the enchantment of
 * what it would replace; and each intrinsic that matters in a fight. */
GArray *sp_changes_to_find(const SpBuildFile *file);

/* Makes the change, but for what it does to the stash. */
void sp_change_apply(const SpChange *self, SpBuild *build);

/* Takes what @self uses out of @file's stash, and puts in what it replaces. @file has the build
 * from before the change. False if the stash has no room. */
bool sp_change_restock(const SpChange *self, SpBuildFile *file);

/* Translated plain text, as an instruction: "Wear the +3 jumpsuit". @build is from before it. */
char *sp_change_describe(const SpChange *self, const SpBuild *build);
