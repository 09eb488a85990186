/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/gear/sp-scene.h"

enum {
  SP_MAX_BURN_ROWS = 12,
};

/* The dice of every hate that an item meets in a foe. */
typedef struct {
  SpDice dice[SP_MAX_BURN_ROWS];
  int n_dice;
  int flat;
} SpBurn;

/* It has no rows if @item is NULL or does not sear the scene's foe. */
SpBurn sp_burn_of(const SpEquipped *item, const SpScene *scene);
