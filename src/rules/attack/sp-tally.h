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
  /* The hit points lost to all the blows. */
  SpDist loss;
  /* The mean movement points that sneak attacks give back. */
  double refund;
  bool is_sampled;
  bool first_is_sampled;
} SpTally;

/* For the first @n_blows blows, on the target as the situation has it. The loss lives in @arena. */
SpTally sp_tally(SpArena *arena, const SpSequence *sequence, int n_blows, SpEffort effort);
