/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-context.h"
#include "rules/attack/sp-extras.h"

/* All that the powers of a blow's items do on one strike, with one roll of the d20. */
typedef struct {
  SpOnHits ways;
  /* The chance that the strike strips the target's magical DR. */
  double cancel_chance;
  /* The levels that it drains, and whether high base damage drains more. */
  int levels;
  bool surges;
  bool kills;
} SpOnHitCases;

/* @weapon_dice are the weapon's main plain dice. The ways live in @arena. */
SpOnHitCases sp_on_hit(SpArena *arena, const SpBlowContext *context, SpDice weapon_dice, int roll);

/* The rolls on which some power acts otherwise than on the roll below, as bits. */
guint32 sp_on_hit_thresholds(const SpBlowContext *context);

/* The chance that the artifact bonus of the weapon, the gloves or the launcher applies; 0 for what
 * is no artifact. The game rolls it afresh for each use: accuracy, damage and resistance. */
double sp_artifact_apply_chance(const SpBlowContext *context);

/* The chance that one strike blinds a target that is awake. */
double sp_on_hit_blind_chance(const SpBlowContext *context);
