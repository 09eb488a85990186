/* SPDX-License-Identifier: MIT */

#pragma once

#include "dice/sp-dist.h"
#include "rules/gear/sp-combatant.h"

/* The d20, for you and for monsters alike. */

enum {
  SP_D20 = 20,
  /* The accuracy that the game gives a blow that cannot hit. */
  SP_SURE_MISS_ACCURACY = -20,
};

/* How many faces of the d20 hit at an accuracy. Low is good. */
static inline int
sp_faces_that_hit(int accuracy)
{
  return accuracy <= -10 ? 0 : CLAMP(accuracy - 1, 1, SP_D20);
}

/* Whether the d20 of each attack on @target is rolled twice, in its favour. */
static inline bool
sp_has_defensive_luck(const SpCombatant *target)
{
  return target->luck > 0 && sp_properties_has(target->properties, SP_PROPERTY_DEFENSIVE_LUCK);
}

/* The AC that one blow meets, which is added to its accuracy. */
SpDist sp_ac_met(SpArena *arena, const SpCombatant *target, bool past_armor);

/* The chance that one roll lands on @target, at an accuracy that includes its AC. */
double sp_hit_chance(SpDist accuracy, const SpCombatant *target);

/* The chance that a bolt or ray hits, which goes by the target's AC alone, with the points that it
 * has lost. */
double sp_bolt_hit_chance(SpArena *arena, const SpCombatant *target, bool past_armor, int ac_lost);
