/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-form-effects.h"
#include "rules/sp-weapon-dice.h"

/* The base damage of a blow that lands. @plain and @form matter only to a weapon. */
SpDist sp_base_damage(SpArena *arena, const SpWield *wield, SpPlainDice plain,
                      const SpFormBlow *form);

/* The die of a punch. */
int sp_punch_sides(const SpWield *wield);

/* What strength and the other attributes add. */
int sp_attribute_damage(const SpWield *wield);

/* What rings add. */
int sp_ring_damage(const SpHero *hero);
