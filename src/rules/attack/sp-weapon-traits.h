/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/gear/sp-scene.h"

/* How a weapon handles, in anyone's hands. */

/* False for a NULL @weapon. */
bool sp_weapon_needs_both_hands(const SpEquipped *weapon, const SpCombatant *holder);

/* The traits that @weapon has at its size, whatever the skill. */
SpTraitSet sp_weapon_traits(const SpEquipped *weapon, const SpCombatant *holder);

/* The chance that a trait acts once its conditions hold. Those that go by the roll or by a count
 * (graze, long slash, puncture) give 1. */
double sp_trait_rate(const SpEquipped *weapon, const SpScene *scene, SpTrait trait, SpRank rank,
                     int spell_recency);

/* Whether the situation, the foe and the other hand let a trait act. */
bool sp_trait_can_act(const SpEquipped *weapon, const SpScene *scene, const SpSituation *situation,
                      SpTrait trait);
