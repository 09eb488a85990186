/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-dr.h"

enum {
  /* Past this, your DR is rolled between this and itself. */
  LAST_FIXED_DR = 11,
};

static const int ODDS_ON_MONSTER[SP_N_BODY_PARTS] = {1, 2, 2, 1, 1};

const int sp_dr_even_odds[SP_N_BODY_PARTS] = {1, 1, 1, 1, 1};

static int
lowest_roll(const SpCombatant *target, int dr)
{
  return target->is_hero ? MIN(dr, LAST_FIXED_DR) : dr;
}

void
sp_dr_odds_on_hero(const int dr[SP_N_BODY_PARTS], int odds[SP_N_BODY_PARTS])
{
  for (int part = 0; part < SP_N_BODY_PARTS; part++)
    odds[part] = part == SP_BODY_PART_UPPER_TORSO || part == SP_BODY_PART_LOWER_TORSO ? 2 : 1;
  /* Some blows at the chest can be taken on the arms instead. */
  odds[dr[SP_BODY_PART_ARMS] > dr[SP_BODY_PART_UPPER_TORSO] ? SP_BODY_PART_ARMS
                                                            : SP_BODY_PART_UPPER_TORSO] += 2;
}

SpDist
sp_dr_roll(SpArena *arena, const SpCombatant *target, int dr)
{
  return sp_dist_uniform(arena, lowest_roll(target, dr), dr);
}

SpDist
sp_dr_of_parts(SpArena *arena, const SpCombatant *target, const int dr[SP_N_BODY_PARTS],
               const int *odds, double aimed)
{
  int on_hero[SP_N_BODY_PARTS];
  SpBodyPart weakest = 0;
  int highest = dr[0];
  int total = 0;

  if (!odds && target->is_hero)
    sp_dr_odds_on_hero(dr, on_hero);
  if (!odds)
    odds = target->is_hero ? on_hero : ODDS_ON_MONSTER;
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++) {
    weakest = dr[part] < dr[weakest] ? part : weakest;
    highest = MAX(highest, dr[part]);
    total += odds[part];
  }
  if (dr[weakest] == highest)
    return sp_dr_roll(arena, target, highest);

  const int lowest = lowest_roll(target, dr[weakest]);
  double *p = sp_arena_new(arena, double, highest - lowest + 1);

  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++) {
    const double chance = (1 - aimed) * odds[part] / total + (part == weakest ? aimed : 0);
    const int from = lowest_roll(target, dr[part]);

    for (int value = from; value <= dr[part]; value++)
      p[value - lowest] += chance / (dr[part] - from + 1);
  }
  return (SpDist){lowest, highest - lowest + 1, p};
}

SpDist
sp_dr_lower(SpArena *arena, SpDist dr, int amount)
{
  return sp_dist_clamp(arena, sp_dist_shift(dr, -amount), 0, G_MAXINT);
}
