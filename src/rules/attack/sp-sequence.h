/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-resolve.h"

enum {
  SP_MAX_BLOWS = 9,
};

/* The blows of one attack command, in order. */
typedef struct {
  SpBlow *blows[SP_MAX_BLOWS];
  int extra_accuracy[SP_MAX_BLOWS];
  int length;
} SpSequence;

/* A counter is a command of one blow. The command borrows all that it is given. */
SpSequence sp_sequence_new(SpArena *arena, const SpHero *hero, const SpFormStatus *status,
                           const SpOccasion *occasion);

/* Gives the outcomes of a blow. They must live until the command is resolved. */
typedef SpOutcomes (*SpBlowFunc)(const SpBlow *blow, SpTargetCondition condition, double chance,
                                 void *data);

/* The outcomes of the first @n_blows blows. @resolve_blow is also told the chance that the blow is
 * made on those marks. */
SpOutcomes sp_sequence_resolve(SpArena *arena, const SpSequence *self, int n_blows,
                               SpTargetCondition condition, SpBlowFunc resolve_blow, void *data);

/* The loss so far, after a bite that lands and may drain a level. */
SpDist sp_sequence_drain(SpArena *arena, SpDist loss);
