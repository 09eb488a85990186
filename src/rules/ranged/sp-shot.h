/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow.h"
#include "rules/melee/sp-swing.h"

/* One of your shots or throws, before its numbers. */
typedef struct {
  const SpHero *hero;
  const SpOccasion *occasion;
  SpSlot hand;
  /* NULL for a throw. */
  const SpEquipped *launcher;
  /* NULL for a ray. */
  const SpEquipped *missile;
  /* The launcher, or else the missile: the one whose skill and volley count. */
  const SpEquipped *arm;
  SpFireMode mode;
  SpRank rank;
  /* It comes from the quiver, and is not made by the launcher. */
  bool is_quivered;
  /* The sum of the perks that fit. */
  SpPerk perks;
  SpBlowContext context;
} SpShot;

/* The shot of the launcher in @hand, or NULL if that fires nothing. It lives in @arena, and borrows
 * the rest. */
const SpShot *sp_shot_fired(SpArena *arena, const SpHero *hero, const SpOccasion *occasion,
                            SpSlot hand);

/* The same for throwing what is in the quiver. */
const SpShot *sp_shot_thrown(SpArena *arena, const SpHero *hero, const SpOccasion *occasion);

/* How many squares it flies. */
int sp_shot_range(const SpShot *self, SpTerms *terms);

/* How many of them one command makes. */
SpDist sp_shot_count(SpArena *arena, const SpShot *self, SpTerms *terms);

/* The chance that it goes astray and does nothing. */
double sp_shot_stray_chance(const SpShot *self);

/* Whether the target would send it back. */
bool sp_shot_is_reflected(const SpShot *self);

/* The charge that it uses. */
int sp_shot_charge(const SpShot *self);

/* The chance that the missile is gone for good, after a shot that @hits or does not. */
double sp_shot_loss_chance(const SpShot *self, bool hits);

/* Whether all that an added property does is counted in a shot. */
bool sp_shot_follows(const SpAddon *property);
