/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"

#define SP_STYLES (SP_BIT(SP_N_STYLES) - 1)

/* The traits that @weapon has in this stance, whatever the skill. */
SpTraitSet sp_traits_of_weapon(const SpHero *hero, SpForm stance, const SpItem *weapon);

/* Skilled or expert where the weapon's traits are in effect, and otherwise restricted. */
SpRank sp_traits_rank(const SpHero *hero, const SpItem *weapon);

/* The traits that are in effect, without the styles that are not chosen. @weapon may be NULL. */
SpTraitSet sp_traits_in_effect(const SpHero *hero, SpForm stance, const SpItem *weapon);

/* The chance that a trait acts once its conditions hold. Those that go by the roll or by a count
 * (graze, long slash, puncture) give 1. */
double sp_trait_rate(const SpHero *hero, const SpItem *weapon, SpTrait trait, SpRank rank,
                     int spell_recency);

/* Whether the situation, the target and the other hand let a trait act on a blow of @hand. */
bool sp_trait_can_act(const SpHero *hero, const SpSituation *situation, SpSlot hand, SpTrait trait);
