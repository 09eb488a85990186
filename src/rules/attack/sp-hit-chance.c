/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-hit-chance.h"

enum {
  /* An AC below this is rolled between itself and this. */
  LAST_FIXED_AC = -10,
};

static SpDist
roll_ac(SpArena *arena, int ac, bool twice)
{
  const int sides = LAST_FIXED_AC - ac;

  if (sides <= 0)
    return sp_dist_constant(ac);

  double *p = sp_arena_new(arena, double, sides);

  for (int face = 1; face <= sides; face++)
    p[sides - face] = twice ? (2.0 * face - 1) / (sides * sides) : 1.0 / sides;
  return (SpDist){ac, sides, p};
}

SpDist
sp_ac_met(SpArena *arena, const SpCombatant *target, bool past_armor)
{
  const int ac = past_armor ? target->ac_past_armor : target->ac;

  return target->is_hero ? roll_ac(arena, ac, target->rolls_ac_twice)
                         : sp_dist_uniform(arena, ac, ac + target->ac_spread);
}

double
sp_hit_chance(SpDist accuracy, const SpCombatant *target)
{
  const bool lucky = sp_has_defensive_luck(target);
  double sum = 0;

  for (int i = 0; i < accuracy.length; i++) {
    const double chance = (double)sp_faces_that_hit(accuracy.min + i) / SP_D20;

    sum += accuracy.p[i] * (!lucky       ? chance
                            : chance < 1 ? chance * chance
                                         : (SP_D20 - 1.0) / SP_D20);
  }
  return MIN(1, sum);
}

double
sp_bolt_hit_chance(SpArena *arena, const SpCombatant *target, bool past_armor, int ac_lost)
{
  const SpDist ac = sp_dist_shift(sp_ac_met(arena, target, past_armor), ac_lost);
  double chance = 0;

  for (int value = ac.min; value <= sp_dist_max(ac); value++) {
    const SpDist rolled = target->is_hero ? sp_dist_constant(value) : roll_ac(arena, value, false);
    const double faces = sp_dist_mean(sp_dist_clamp(arena, sp_dist_shift(rolled, 16), 0, 19));

    chance += sp_dist_chance(ac, value) * (CLAMP(value - 1, 0, 10) / 10.0 + faces) / SP_D20;
  }
  return chance;
}
