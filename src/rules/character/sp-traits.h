/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"

/* Which of a weapon's traits your skill and stance bring into effect. */

/* The traits that @weapon has in this stance, whatever the skill. */
SpTraitSet sp_traits_of_weapon(const SpHero *hero, SpForm stance, const SpEquipped *weapon);

/* Skilled or expert where the weapon's traits are in effect, and otherwise restricted. */
SpRank sp_traits_rank(const SpHero *hero, const SpEquipped *weapon);

/* The traits that are in effect, without the styles that are not chosen. @weapon may be NULL. */
SpTraitSet sp_traits_in_effect(const SpHero *hero, SpForm stance, const SpEquipped *weapon);
