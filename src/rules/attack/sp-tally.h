/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-sequence.h"

/* What a sequence of blows comes to: exact where that is affordable, and else from seeded draws, so
 * that every build has an answer in bounded time and always the same one. */

/* How long a tally may take: a few milliseconds, or some tens. */
typedef enum {
  SP_EFFORT_QUICK,
  SP_EFFORT_THOROUGH,
} SpEffort;

typedef struct {
  /* Without its outcomes. */
  SpBlowResult first;
  /* The hit points lost to all the blows, given that they do not kill outright; 0 if they always
   * do. */
  SpDist loss;
  double kill_chance;
  /* The mean movement points that sneak attacks give back. */
  double refund;
  /* The mean number of blows of the main weapon that land. */
  double main_hits;
  bool is_sampled;
  bool first_is_sampled;
} SpTally;

/* The mean loss to a first blow that lands and does not kill outright; 0 if there is none. */
static inline double
sp_tally_loss_per_hit(const SpTally *self)
{
  const double chance = self->first.land_chance - self->first.landed_kill_chance;

  return chance > SP_DIST_TAIL ? self->first.landed_loss / chance : 0;
}

/* For the first @n_blows blows, on the target as the situation has it. The loss lives in @arena. */
SpTally sp_tally(SpArena *arena, const SpSequence *sequence, int n_blows, SpEffort effort);
