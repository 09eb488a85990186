/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-weapon-dice.h"

/* The base damage of a weapon's blow that lands. @added is what a form adds to the roll. */
SpDist sp_weapon_base_damage(SpArena *arena, const SpBlowContext *context, SpPlainDice plain,
                             SpDist added);
