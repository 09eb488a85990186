/* SPDX-License-Identifier: MIT */

#pragma once

#include "dice/sp-dist.h"

/* Random draws for loops that make millions of them. GRand takes ten times as long for a draw, and
 * microseconds to seed. */

/* A SplitMix64 generator. Any state is a good seed. */
typedef struct {
  guint64 state;
} SpRandom;

/* A chance as a whole number, which is cheaper to test. */
typedef guint64 SpOdds;

/* A mean that need not be whole: its fraction is the chance of one more. */
typedef struct {
  int whole;
  SpOdds more;
} SpFraction;

enum {
  /* A table gives this for any higher value, and 0 for a negative one. */
  SP_DRAW_MAX = G_MAXUINT16,
};

typedef struct {
  /* Which of the table's distributions was drawn, and the value from it. */
  guint16 part;
  guint16 value;
} SpDraw;

typedef struct {
  guint32 first_below;
  SpDraw draws[2];
} SpDrawCell;

/* Draws in constant time by the alias method: each cell is as likely, and holds two draws. */
typedef struct {
  const SpDrawCell *cells;
  guint32 length;
} SpDrawTable;

/* A table for the distributions @parts, which are the branches of one event: the mass of each is
 * its chance. It lives in @arena, and does not borrow @parts. */
SpDrawTable sp_draw_table(SpArena *arena, const SpDist *parts, int n_parts);

/* 64 random bits. */
static inline guint64
sp_random_next(SpRandom *self)
{
  guint64 bits = self->state += G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* A number from 0 to @limit - 1. */
static inline int
sp_random_below(SpRandom *self, int limit)
{
  return (int)((sp_random_next(self) >> 32) * (guint64)limit >> 32);
}

/* A number from 0 up to, but never, 1. */
static inline double
sp_random_unit(SpRandom *self)
{
  return (double)(sp_random_next(self) >> 11) * 0x1p-53;
}

/* The sum of the dice. */
static inline int
sp_random_dice(SpRandom *self, SpDice dice)
{
  int sum = 0;

  for (int i = 0; i < dice.count && dice.sides > 0; i++)
    sum += 1 + sp_random_below(self, dice.sides);
  return sum;
}

/* The odds for a chance, which is held within 0 to 1. */
static inline SpOdds
sp_odds(double chance)
{
  return (SpOdds)(CLAMP(chance, 0, 1) * 0x1p32);
}

/* Whether an event with these odds happens. */
static inline bool
sp_random_test(SpRandom *self, SpOdds odds)
{
  return odds > 0 && sp_random_next(self) >> 32 < odds;
}

/* @mean may not be negative. */
static inline SpFraction
sp_fraction(double mean)
{
  return (SpFraction){(int)mean, sp_odds(mean - (int)mean)};
}

/* One of the two whole numbers next to the mean, and that mean on average. */
static inline int
sp_random_round(SpRandom *self, SpFraction mean)
{
  return mean.whole + sp_random_test(self, mean.more);
}

/* One draw from a table. */
static inline SpDraw
sp_random_draw(SpRandom *self, SpDrawTable table)
{
  const guint64 bits = sp_random_next(self);
  const SpDrawCell *cell = &table.cells[(bits >> 32) * table.length >> 32];

  return cell->draws[(guint32)bits >= cell->first_below];
}
