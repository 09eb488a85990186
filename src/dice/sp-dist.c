/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "dice/sp-dist.h"

#include <math.h>
#include <string.h>

static const double CERTAIN = 1.0;

/* Drops the impossible values at both ends. */
static SpDist
trim(SpDist self)
{
  while (self.length > 0 && self.p[self.length - 1] <= 0)
    self.length--;
  while (self.length > 0 && self.p[0] <= 0) {
    self.p++;
    self.min++;
    self.length--;
  }
  return self;
}

static bool
is_constant(SpDist self)
{
  return self.length == 1 && self.p[0] == CERTAIN;
}

static int
multiply(int value, const void *factor)
{
  return value * *(const int *)factor;
}

static int
divide(int value, const void *divisor)
{
  return value / *(const int *)divisor;
}

SpDist
sp_dist_constant(int value)
{
  return (SpDist){value, 1, &CERTAIN};
}

SpDist
sp_dist_uniform(SpArena *arena, int min, int max)
{
  return sp_dist_add_dice(arena, sp_dist_constant(min - 1), (SpDice){1, max - min + 1});
}

SpDist
sp_dist_dice(SpArena *arena, SpDice dice)
{
  return sp_dist_add_dice(arena, sp_dist_constant(0), dice);
}

SpDist
sp_dist_explode(SpArena *arena, SpDist die, int bonus)
{
  g_return_val_if_fail(die.length > 1, die);

  const int top = sp_dist_max(die);
  const double again = die.p[die.length - 1];
  const int rolls = (int)ceil(log(SP_DIST_TAIL) / log(again));
  const int length = (rolls - 1) * (top + bonus) + die.length - 1;
  double *p = sp_arena_new(arena, double, length);
  double weight = 1;

  for (int start = 0; start < length; start += top + bonus) {
    sp_chances_add(p + start, die.p, die.length - 1, weight);
    weight *= again;
  }
  return (SpDist){die.min + bonus, length, p};
}

SpDist
sp_dist_shift(SpDist self, int offset)
{
  self.min += offset;
  return self;
}

SpDist
sp_dist_add(SpArena *arena, SpDist self, SpDist other)
{
  if (self.length == 0 || other.length == 0)
    return (SpDist){0};
  if (is_constant(other))
    return sp_dist_shift(self, other.min);
  if (is_constant(self))
    return sp_dist_shift(other, self.min);
  if (!sp_arena_afford(arena, (double)self.length * other.length))
    return sp_dist_constant(0);

  const SpDist longer = self.length >= other.length ? self : other;
  const SpDist shorter = self.length >= other.length ? other : self;
  const int length = self.length + other.length - 1;
  double *p = sp_arena_new(arena, double, length);

  for (int i = 0; i < shorter.length; i++)
    if (shorter.p[i] > 0)
      sp_chances_add(p + i, longer.p, longer.length, shorter.p[i]);
  return (SpDist){self.min + other.min, length, p};
}

/* One more die, as a sliding sum from each end toward the middle: sliding all the way would leave
 * the far tail to the rounding errors of the peak. */
static void
add_die(double *restrict into, const double *restrict from, int length, int sides)
{
  const int new_length = length + sides - 1;
  const int middle = new_length / 2;
  const double face = 1.0 / sides;
  double window = 0;

  for (int i = 0; i < middle; i++) {
    window += (i < length ? from[i] : 0) - (i >= sides ? from[i - sides] : 0);
    into[i] = MAX(window, 0) * face;
  }
  window = 0;
  for (int i = new_length - 1; i >= middle; i--) {
    window += (i >= sides - 1 ? from[i - sides + 1] : 0) - (i + 1 < length ? from[i + 1] : 0);
    into[i] = MAX(window, 0) * face;
  }
}

SpDist
sp_dist_add_dice(SpArena *arena, SpDist self, SpDice dice)
{
  if (dice.count <= 0 || dice.sides <= 0 || self.length == 0)
    return self;
  if (dice.sides == 1)
    return sp_dist_shift(self, dice.count);

  const int length = self.length + dice.count * (dice.sides - 1);
  double *buffers[2] = {sp_arena_new(arena, double, length), NULL};

  if (dice.count > 1)
    buffers[1] = sp_arena_new(arena, double, length);
  for (int i = 0; i < dice.count; i++) {
    add_die(buffers[i % 2], self.p, self.length, dice.sides);
    self = (SpDist){self.min + 1, self.length + dice.sides - 1, buffers[i % 2]};
  }
  return self;
}

SpDist
sp_dist_add_repeated(SpArena *arena, SpDist self, SpDist other, int count)
{
  for (int i = 0; i < count; i++)
    self = sp_dist_add(arena, self, other);
  return self;
}

SpDist
sp_dist_higher(SpArena *arena, SpDist self, SpDist other)
{
  if (self.length == 0 || other.length == 0)
    return (SpDist){0};

  const int min = MIN(self.min, other.min);
  const int length = MAX(sp_dist_max(self), sp_dist_max(other)) - min + 1;
  double *p = sp_arena_new(arena, double, length);
  double self_below = 0;
  double other_below = 0;

  for (int i = 0; i < length; i++) {
    const double self_here = sp_dist_chance(self, min + i);
    const double other_here = sp_dist_chance(other, min + i);

    p[i] = self_here * (other_below + other_here) + self_below * other_here;
    self_below += self_here;
    other_below += other_here;
  }
  return trim((SpDist){min, length, p});
}

SpDist
sp_dist_negate(SpArena *arena, SpDist self)
{
  double *p = sp_arena_new(arena, double, self.length);

  for (int i = 0; i < self.length; i++)
    p[i] = self.p[self.length - 1 - i];
  return (SpDist){-sp_dist_max(self), self.length, p};
}

SpDist
sp_dist_multiply(SpArena *arena, SpDist self, int factor)
{
  return factor == 1 ? self : sp_dist_map(arena, self, multiply, &factor);
}

SpDist
sp_dist_divide(SpArena *arena, SpDist self, int divisor)
{
  g_return_val_if_fail(divisor != 0, self);

  return sp_dist_map(arena, self, divide, &divisor);
}

SpDist
sp_dist_clamp(SpArena *arena, SpDist self, int min, int max)
{
  g_return_val_if_fail(min <= max, self);

  if (self.length == 0 || (self.min >= min && sp_dist_max(self) <= max))
    return self;

  const int low = CLAMP(self.min, min, max);
  const int high = CLAMP(sp_dist_max(self), min, max);
  double *p = sp_arena_new(arena, double, high - low + 1);

  for (int i = 0; i < self.length; i++)
    p[CLAMP(self.min + i, low, high) - low] += self.p[i];
  return (SpDist){low, high - low + 1, p};
}

SpDist
sp_dist_map(SpArena *arena, SpDist self, SpDistMapFunc map, const void *data)
{
  g_return_val_if_fail(map, self);

  if (self.length == 0)
    return self;

  int *values = sp_arena_new(arena, int, self.length);
  int min = G_MAXINT;
  int max = G_MININT;

  for (int i = 0; i < self.length; i++) {
    values[i] = map(self.min + i, data);
    min = MIN(min, values[i]);
    max = MAX(max, values[i]);
  }

  double *p = sp_arena_new(arena, double, max - min + 1);

  for (int i = 0; i < self.length; i++)
    p[values[i] - min] += self.p[i];
  return trim((SpDist){min, max - min + 1, p});
}

SpDist
sp_dist_accumulate(SpArena *arena, SpDist self, SpDist other, double weight)
{
  if (weight <= 0 || other.length == 0)
    return self;
  if (self.length == 0 && weight == CERTAIN)
    return other;
  if (self.length == 0)
    self.min = other.min;

  const int min = MIN(self.min, other.min);
  const int length = MAX(sp_dist_max(self), sp_dist_max(other)) - min + 1;
  double *p = sp_arena_new(arena, double, length);

  sp_chances_add(p + (self.min - min), self.p, self.length, 1);
  sp_chances_add(p + (other.min - min), other.p, other.length, weight);
  return (SpDist){min, length, p};
}

SpDist
sp_dist_mix(SpArena *arena, SpDist self, SpDist other, double chance)
{
  return sp_dist_accumulate(arena, sp_dist_accumulate(arena, (SpDist){0}, self, 1 - chance), other,
                            chance);
}

SpDist
sp_dist_copy(SpArena *arena, SpDist self)
{
  double *p = sp_arena_new(arena, double, self.length);

  sp_chances_add(p, self.p, self.length, 1);
  self.p = p;
  return self;
}

int
sp_dist_value_at(SpDist self, double chance)
{
  int i = 0;

  for (; i < self.length - 1 && chance >= self.p[i]; i++)
    chance -= self.p[i];
  return self.min + i;
}

double
sp_dist_chance(SpDist self, int value)
{
  return value >= self.min && value <= sp_dist_max(self) ? self.p[value - self.min] : 0;
}

double
sp_dist_at_least(SpDist self, int value)
{
  double chance = 0;

  for (int i = self.length - 1; i >= 0 && self.min + i >= value; i--)
    chance += self.p[i];
  return chance;
}

double
sp_dist_mass(SpDist self)
{
  return sp_dist_at_least(self, self.min);
}

double
sp_dist_mean(SpDist self)
{
  double mass = 0;
  double sum = 0;

  for (int i = 0; i < self.length; i++) {
    mass += self.p[i];
    sum += i * self.p[i];
  }
  return mass > 0 ? self.min + sum / mass : 0;
}

double
sp_dist_sd(SpDist self)
{
  const double mean = sp_dist_mean(self) - self.min;
  double mass = 0;
  double sum = 0;

  for (int i = 0; i < self.length; i++) {
    mass += self.p[i];
    sum += (i - mean) * (i - mean) * self.p[i];
  }
  return mass > 0 ? sqrt(sum / mass) : 0;
}
