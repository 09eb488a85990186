/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/melee/sp-melee.h"
#include "rules/ranged/sp-volley.h"

/* Your commands as sequences for the resolver: blows, volleys, or blows and then a volley. */

/* A build with its ranged set-up in hand. The hero borrows the build, so it must not be moved. */
typedef struct {
  SpBuild build;
  SpHero hero;
} SpShooter;

/* Changes weapons, and keeps of the situation only what counts at a distance. */
void sp_shooter_init(SpShooter *self, const SpBuild *build, SpRuleSet rules);

/* The volleys of one fire command, in order. */
typedef struct {
  const SpVolley *volleys[2];
  int length;
} SpFire;

/* What a shooter's hero fires or throws. It lives in @arena, and borrows the rest. */
SpFire sp_fire(SpArena *arena, const SpHero *hero, const SpOccasion *occasion);

/* The volley of a gun in the off hand, after blows that leave the target at @distance; or NULL. */
const SpVolley *sp_offhand_volley(SpArena *arena, const SpHero *hero, const SpOccasion *occasion,
                                  int distance);

/* One command: a fire command for a shooter's hero, and else an attack. It is empty only if there
 * is nothing to fire. It borrows all that it is given. */
SpSequence sp_command_sequence(SpArena *arena, const SpHero *hero, const SpFormStatus *status,
                               const SpOccasion *occasion);

/* The mean number of shots in a sequence. */
double sp_command_shots(const SpSequence *sequence);
