/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-context.h"

typedef enum {
  SP_REACH_NONE,
  SP_REACH_BY_SEARING,
  SP_REACH_FULL,
} SpReach;

/* How far the blow would reach a target that has no substance. */
SpReach sp_searing_reach(const SpBlowContext *context);

/* The damage of one strike from what the target hates in the weapon, gloves or rings. */
SpDist sp_searing_damage(SpArena *arena, const SpBlowContext *context);

/* The same from poison on the weapon. */
SpDist sp_poison_damage(SpArena *arena, const SpBlowContext *context);
