/* SPDX-License-Identifier: MIT */

#pragma once

#include "dice/sp-arena.h"

#include <stdbool.h>

/* An exact distribution over whole numbers: p[i] is the chance of min + i.
 *
 * It is passed by value and never changed once made. Its memory belongs to the arena it was made
 * in, or to its inputs. The chances may sum to less than 1, for one branch of a larger event;
 * all zeroes is the distribution with no mass. */
typedef struct {
  int min;
  int length;
  const double *p;
} SpDist;

/* Endless tails are cut where less than this much is lost. */
#define SP_DIST_TAIL 1e-12

typedef struct {
  int count;
  int sides;
} SpDice;

typedef int (*SpDistMapFunc)(int value, const void *data);

/* Always @value. It needs no arena. */
SpDist sp_dist_constant(int value);

/* Each value from @min to @max, both included, with the same chance. */
SpDist sp_dist_uniform(SpArena *arena, int min, int max);

/* The sum of the dice. No dice, or dice with no sides, give 0. */
SpDist sp_dist_dice(SpArena *arena, SpDice dice);

/* A die whose rolls are each worth their face plus @bonus, and whose top face rolls again. */
SpDist sp_dist_explode(SpArena *arena, SpDist die, int bonus);

/* Each value plus @offset. It shares the memory of @self. */
SpDist sp_dist_shift(SpDist self, int offset);

/* The sum of two independent values. */
SpDist sp_dist_add(SpArena *arena, SpDist self, SpDist other);

/* @self plus a roll of @dice, faster than adding their distribution. */
SpDist sp_dist_add_dice(SpArena *arena, SpDist self, SpDice dice);

/* Adds @count independent copies of @other. */
SpDist sp_dist_add_repeated(SpArena *arena, SpDist self, SpDist other, int count);

/* The higher of two independent values. */
SpDist sp_dist_higher(SpArena *arena, SpDist self, SpDist other);

/* Each value with its sign changed. */
SpDist sp_dist_negate(SpArena *arena, SpDist self);

/* Each value times @factor: one roll multiplied, not the sum of several. */
SpDist sp_dist_multiply(SpArena *arena, SpDist self, int factor);

/* Each value over @divisor, rounded toward zero. */
SpDist sp_dist_divide(SpArena *arena, SpDist self, int divisor);

/* Values below @min count as @min, and those above @max as @max. */
SpDist sp_dist_clamp(SpArena *arena, SpDist self, int min, int max);

/* Each value replaced by what @map gives for it and @data. */
SpDist sp_dist_map(SpArena *arena, SpDist self, SpDistMapFunc map, const void *data);

/* @self with @weight times the chances of @other added. Start from (SpDist){0} to build a mixture.
 */
SpDist sp_dist_accumulate(SpArena *arena, SpDist self, SpDist other, double weight);

/* @other with @chance, and otherwise @self. */
SpDist sp_dist_mix(SpArena *arena, SpDist self, SpDist other, double chance);

/* The same distribution in the memory of @arena, to outlive the one that it was made in. */
SpDist sp_dist_copy(SpArena *arena, SpDist self);

/* Adds @weight times each of @length chances to those at @into. */
static inline void
sp_chances_add(double *restrict into, const double *restrict from, int length, double weight)
{
  for (int i = 0; i < length; i++)
    into[i] += weight * from[i];
}

/* The highest value. */
static inline int
sp_dist_max(SpDist self)
{
  return self.min + self.length - 1;
}

/* The chance of exactly @value. */
double sp_dist_chance(SpDist self, int value);

/* The chance of @value or more. */
double sp_dist_at_least(SpDist self, int value);

/* The sum of all the chances: 1, unless @self is one branch of a larger event. */
double sp_dist_mass(SpDist self);

/* The mean, taking the mass as the whole; 0 where there is none. */
double sp_dist_mean(SpDist self);

/* The standard deviation, taken as the mean is. */
double sp_dist_sd(SpDist self);

/* The value at which the chances, added up from the lowest, pass @chance. For an even draw below
 * the mass, that is a draw from the distribution. */
int sp_dist_value_at(SpDist self, double chance);
