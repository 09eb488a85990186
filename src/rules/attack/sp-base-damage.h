/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-weapon-dice.h"
#include "rules/character/sp-form-effects.h"

/* The base damage of a blow that lands. @plain and @form matter only to a weapon. */
SpDist sp_base_damage(SpArena *arena, const SpBlowContext *context, SpPlainDice plain,
                      const SpFormBlow *form);

/* The die of a punch. */
int sp_punch_sides(const SpBlowContext *context);

/* What strength and the other attributes add. */
int sp_attribute_damage(const SpBlowContext *context);

/* What rings add. */
int sp_ring_damage(const SpHero *hero);
