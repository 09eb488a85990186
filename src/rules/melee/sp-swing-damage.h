/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/melee/sp-swing.h"

/* The base damage of a swing that lands. */
SpDist sp_swing_base_damage(SpArena *arena, const SpSwing *swing);

/* What skill in @skill and the form add. */
SpDist sp_swing_skill_damage(SpArena *arena, const SpSwing *swing, SpSkill skill);

/* All that only the first strike adds: rings, attributes, skill and a priest's die. */
SpDist sp_swing_bonuses(SpArena *arena, const SpSwing *swing);

/* The dice of a sneak attack, on a target that is @unaware or not. */
SpSneak sp_swing_sneak(const SpSwing *swing, bool unaware);

/* What an attribute adds to damage, before any scaling. */
int sp_attribute_damage(const SpHero *hero, SpAttribute attribute);

/* The die of a punch. */
int sp_punch_sides(const SpSwing *swing);
