/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/sp-crawl-dice.h"

#include <math.h>

typedef struct {
  int times;
  int per;
} Ratio;

static int
scale(int value, const void *data)
{
  const Ratio *ratio = data;

  return value * ratio->times / ratio->per;
}

SpDist
sp_crawl_roll_below(SpArena *arena, int limit)
{
  return sp_dist_uniform(arena, 0, MAX(limit - 1, 0));
}

SpDist
sp_crawl_roll_averaged(SpArena *arena, int limit)
{
  const SpDist sum = sp_dist_add_dice(arena, sp_dist_shift(sp_crawl_roll_below(arena, limit), -1),
                                      (SpDice){1, limit + 1});

  return sp_crawl_scale(arena, sum, 1, 2);
}

SpDist
sp_crawl_roll_rounded(SpArena *arena, int dividend, int divisor)
{
  const int quotient = dividend / divisor;

  return sp_dist_mix(arena, sp_dist_constant(quotient), sp_dist_constant(quotient + 1),
                     (double)(dividend % divisor) / divisor);
}

SpDist
sp_crawl_roll_dice(SpArena *arena, int count, SpDist sides)
{
  SpDist roll = {0};

  for (int size = sides.min; size <= sp_dist_max(sides); size++)
    roll = sp_dist_accumulate(arena, roll, sp_dist_dice(arena, (SpDice){count, size}),
                              sp_dist_chance(sides, size));
  return roll;
}

SpDist
sp_crawl_scale(SpArena *arena, SpDist self, int times, int per)
{
  return sp_dist_map(arena, self, scale, &(Ratio){times, per});
}

int
sp_crawl_step_down(int value, int step)
{
  return (int)floor(step * log2(1 + (double)value / step));
}
