/* SPDX-License-Identifier: MIT */

#pragma once

#include <math.h>
#include <stdbool.h>

enum {
  /* A fight that lasts longer ends unwon. */
  SP_DUEL_MAX_TURNS = 200,
  SP_DUEL_MAX_CAUSES = 10,
  SP_DUEL_HP_BANDS = 10,
};

/* A mean over the fights, and its standard error. */
typedef struct {
  double mean;
  double error;
} SpEstimate;

/* Adds a @share of @part to @self. Errors add as their squares. */
static inline void
sp_estimate_add(SpEstimate *self, SpEstimate part, double share)
{
  *self = (SpEstimate){self->mean + share * part.mean, hypot(self->error, share * part.error)};
}

/* 1 if @self is the higher and -1 if it is the lower; 0 if they are within two standard errors,
 * which chance alone can make. */
static inline int
sp_estimate_compare(SpEstimate self, SpEstimate other)
{
  const double margin = 2 * hypot(self.error, other.error) + 1e-9;

  return (self.mean > other.mean + margin) - (self.mean < other.mean - margin);
}

typedef struct {
  /* Translated, and never freed: "Tentacle", "Psi bolt", "Brain eaten". */
  const char *name;
  double value;
} SpDuelCause;

/* The largest first. Where there are too many, the last stands for all the rest. */
typedef struct {
  SpDuelCause items[SP_DUEL_MAX_CAUSES];
  int length;
} SpDuelCauses;

/* How one form fares. It is a plain value. */
typedef struct {
  /* 0 where it was not played. Fewer than were asked for if the fights take very much work. */
  int fights;
  bool with_specials;
  int max_hp;

  /* The chance that every foe dies and you do not. */
  SpEstimate win_chance;
  /* The turn in which the fight ends, won or lost. */
  SpEstimate turns;
  /* Net of regeneration. A loss costs them all. */
  SpEstimate hp_lost;
  /* The share of the foes' hit points that is gone at the end. It ranks hopeless fights. */
  SpEstimate progress;
  /* The chance that both sides still stand after the last turn. */
  double undecided;

  /* Where the hit points went, as means for a fight. They sum to hp_lost + regained. */
  SpDuelCauses harms;
  double regained;
  /* What killed you, as chances. They sum to 1 - win_chance - undecided. */
  SpDuelCauses deaths;

  /* The chance of a win that costs under a tenth of your hit points, under two tenths, and so on.
   */
  float won_at_cost[SP_DUEL_HP_BANDS];
  /* The chance that the fight is won, or lost, in turn 1, 2, ... */
  float won_in_turn[SP_DUEL_MAX_TURNS];
  float lost_in_turn[SP_DUEL_MAX_TURNS];
} SpDuel;
