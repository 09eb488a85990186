/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-gear-list.h"

/* The answer of a table of weapons or launchers, gathered row by row. Start it as all zeroes. */
typedef struct {
  /* NULL until there is one. The row lends it. */
  const SpItem *item;
  /* A turn. */
  double damage;
  SpOwnership ownership;
} SpContender;

typedef struct {
  SpContender best;
  SpContender best_owned;
} SpWeaponVerdict;

/* Counts a row that the game would allow. */
void sp_weapon_verdict_add(SpWeaponVerdict *self, SpContender row);

/* What is best of all and of what you own, beside the @damage of your @rival, such as "your melee".
 * @rival may be NULL. NULL if no row was added. */
char *sp_weapon_verdict_describe(const SpWeaponVerdict *self, const char *rival, double damage);
