/* SPDX-License-Identifier: MIT */

#pragma once

#include "dice/sp-dist.h"
#include "rules/gear/sp-combatant.h"

/* Where a strike lands, and the DR that it meets there. */

enum {
  /* What the odds of a blow on you add up to. */
  SP_BLOW_ODDS = 9,
  /* The DR that a spear goes through. */
  SP_SPEAR_PIERCING = 2,
};

/* The odds of a strike that lands on each part of the body alike, as a lit saber's does. */
extern const int sp_dr_even_odds[SP_N_BODY_PARTS];

/* How many blows in SP_BLOW_ODDS land on each part of your body, if it has this DR. */
void sp_dr_odds_on_hero(const int dr[SP_N_BODY_PARTS], int odds[SP_N_BODY_PARTS]);

/* One DR as a strike meets it: yours is rolled when it is very high. */
SpDist sp_dr_roll(SpArena *arena, const SpCombatant *target, int dr);

/* The DR of a part drawn by @odds, or by the target's usual odds if that is NULL. With chance
 * @aimed it is the lowest instead. */
SpDist sp_dr_of_parts(SpArena *arena, const SpCombatant *target, const int dr[SP_N_BODY_PARTS],
                      const int *odds, double aimed);

/* @dr less @amount, but not below 0. */
SpDist sp_dr_lower(SpArena *arena, SpDist dr, int amount);
