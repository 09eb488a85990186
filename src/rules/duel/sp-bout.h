/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/duel/sp-foe-tables.h"
#include "rules/duel/sp-your-tables.h"

/* One fight as it stands: who is where, and how hurt. */

/* A square, or a direction, which is a pair of signs. */
typedef struct {
  int x;
  int y;
} SpSquare;

/* A direction that a foe keeps until the foes' first pass of a later turn. */
typedef struct {
  SpSquare direction;
  int turn;
} SpHeading;

typedef struct {
  /* Its bleeding is kept apart, since no blow reads it. */
  SpTargetCondition condition;
  int bleeding;
  /* 0 once it is dead. */
  int hp;
  int max_hp;
  int points;
  SpSquare square;
  /* Where it thinks that you are, unless it is lost. */
  SpSquare spot;
  bool lost;
  bool attacked;
  SpHeading aim;
  SpHeading step;
  bool disarmed;
  /* The blows that have felled it this turn. */
  int fells;
  /* The turns until it can cast again. */
  int rest;
} SpBoutFoe;

/* Bits by a foe's number, from 0. */
typedef guint SpFoeSet;

typedef struct {
  SpDuelist *you;
  SpYourTables *blows;
  SpFoeTables *kind;
  /* The hit points that each cause has taken, over all fights. */
  gint64 harms[SP_MAX_CAUSES];
  /* Moves, blows and attacks, over all fights. */
  gint64 steps;
  SpRandom random;

  int turn;
  /* Headings from before this turn have lapsed. */
  int headings_from;
  SpBoutFoe foes[SP_MAX_FOES];
  int n_foes;
  SpFoeSet living;
  SpFoeSet adjacent;
  bool darkness_made;

  int hp;
  /* What took the last of them. */
  SpCause killer;
  int regained;
  int points;
  SpSquare square;
  /* All zeroes for none. */
  SpSquare last_direction;
  /* The last turn in which you count as having moved. */
  int moved_until;
  bool waited;
  int paralysis;
  SpPosture posture;
  /* As it was just before your last action. */
  int full_ac;
} SpBout;

/* The eight directions, clockwise. */
extern const SpSquare sp_compass[SP_MAX_FOES];

/* Declares @foe and loops over a set, as it is now, in the order of their numbers. */
#define SP_FOR_FOES(foe, bout, set)                                                                \
  for (SpFoeSet foe##_left = (set); foe##_left; foe##_left &= foe##_left - 1)                      \
    for (SpBoutFoe * (foe) = &(bout)->foes[__builtin_ctz(foe##_left)]; (foe); (foe) = NULL)

/* Sets the scene for a fight. It keeps the tables, the counts and the generator. */
void sp_bout_start(SpBout *self);

/* The living foe on a square, or NULL. */
SpBoutFoe *sp_bout_foe_at(SpBout *self, SpSquare square);

/* Each puts someone on a free square. */
void sp_bout_move_you(SpBout *self, SpSquare square);
void sp_bout_move_foe(SpBout *self, SpBoutFoe *foe, SpSquare square);

/* Takes a living foe off the floor, and gives its soul to its kin. */
void sp_bout_kill(SpBout *self, SpBoutFoe *foe);

/* A mishap befalls you. */
void sp_bout_suffer(SpBout *self, const SpMishap *mishap);

/* Whether you or all the foes are dead. */
static inline bool
sp_bout_is_over(const SpBout *self)
{
  return self->hp == 0 || self->living == 0;
}

/* You lose hit points, though no more than you have. */
static inline void
sp_bout_hurt_you(SpBout *self, int loss, SpCause cause)
{
  if (self->hp == 0)
    return;
  loss = MIN(loss, self->hp);
  self->hp -= loss;
  self->harms[cause] += loss;
  self->killer = cause;
}

/* A living foe loses hit points, and may die of it. */
static inline void
sp_bout_hurt_foe(SpBout *self, SpBoutFoe *foe, int loss)
{
  if (loss >= foe->hp)
    sp_bout_kill(self, foe);
  else
    foe->hp -= loss;
}

/* Draws each of some mishaps by its odds. */
static inline void
sp_bout_risk(SpBout *self, const SpMishaps *mishaps)
{
  for (int i = 0; i < mishaps->length; i++)
    if (sp_random_test(&self->random, mishaps->items[i].odds))
      sp_bout_suffer(self, &mishaps->items[i]);
}

/* Whether a stun makes the foe skip an attack. */
static inline bool
sp_bout_falters(SpBout *self, const SpBoutFoe *foe)
{
  return foe->condition.stunned && sp_random_below(&self->random, 6) == 0;
}

/* Whether the two are the same square, or the same direction. */
static inline bool
sp_square_equal(SpSquare square, SpSquare other)
{
  return square.x == other.x && square.y == other.y;
}

/* The square one step on. */
static inline SpSquare
sp_square_step(SpSquare square, SpSquare direction)
{
  return (SpSquare){square.x + direction.x, square.y + direction.y};
}

/* The direction from one square to another. */
static inline SpSquare
sp_square_toward(SpSquare from, SpSquare to)
{
  return (SpSquare){(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

/* In steps. */
static inline int
sp_square_distance(SpSquare from, SpSquare to)
{
  return MAX(ABS(to.x - from.x), ABS(to.y - from.y));
}

/* The square of the straight distance, which decides what is nearest. */
static inline int
sp_square_remoteness(SpSquare from, SpSquare to)
{
  return (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
}
