/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/sp-rule-set.h"

typedef enum {
  SP_TRAIT_STATE_IN_EFFECT,
  /* In effect, but the situation, the target or the other hand keeps it from acting. */
  SP_TRAIT_STATE_WAITING,
  SP_TRAIT_STATE_NOT_CHOSEN,
  SP_TRAIT_STATE_LOCKED,
} SpTraitState;

/* One trait of a wielded weapon. Text is translated and plain. */
typedef struct {
  SpTrait trait;
  SpTraitState state;
  /* How often it acts, as it is or once it can: "10%", "always". */
  char *rate;
  /* What it does. */
  char *effect;
  /* What it needs ("Skilled in long sword"), or what Expert would add; or NULL. */
  char *hint;
  /* What it adds to damage per turn; for a style that is not chosen, what it would add. */
  double damage_per_turn;
} SpTraitNote;

/* A GArray of SpTraitNote for the weapon in @hand, in the build's selected form. */
GArray *sp_trait_notes_new(const SpBuild *build, SpRuleSet rules, SpSlot hand);

/* The traits that @weapon has in this character's hands, whatever the skill. */
SpTraitSet sp_rules_weapon_traits(const SpBuild *build, SpRuleSet rules, const SpItem *weapon);

/* "3d8" or "1d6+1d4+1": the dice that @weapon rolls in the main hand against the build's target. */
char *sp_rules_describe_dice(const SpBuild *build, SpRuleSet rules, const SpItem *weapon);
