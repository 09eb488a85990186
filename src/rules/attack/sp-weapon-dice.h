/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-context.h"

typedef struct {
  SpWeaponDice dice;
  /* How many times the enchantment counts. */
  int multiplier;
} SpPlainDice;

/* A weapon's dice against this target, after size, material and its own rule. */
SpPlainDice sp_plain_dice(const SpBlowContext *context);

/* The dice of a blow that lands, which a few weapons change once more. */
SpPlainDice sp_landing_dice(const SpBlowContext *context, SpPlainDice plain);

/* One roll of the dice. Luck moves those that are lucky. */
SpDist sp_weapon_dice_roll(SpArena *arena, const SpWeaponDice *dice, int luck);

/* "3d8", "1d6+1d4+1". */
char *sp_weapon_dice_to_string(const SpWeaponDice *dice);
