/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-resolve.h"

enum {
  SP_MAX_BLOWS = 9,
  /* A loss that is more than any target has. */
  SP_KILLED_OUTRIGHT = 1 << 28,
};

/* The blows of one attack command or round, in order. All zeroes has none. */
typedef struct {
  SpBlow *blows[SP_MAX_BLOWS];
  int extra_accuracy[SP_MAX_BLOWS];
  int length;
  /* The chance that no blow is made at all. */
  double balk_chance;
} SpSequence;

/* Appends @blow, unless it is NULL, with some accuracy added. */
void sp_sequence_append(SpSequence *self, SpArena *arena, SpBlow *blow, int extra_accuracy);

/* Call it once, after the last blow is appended. */
void sp_sequence_finish(SpSequence *self);

/* Gives the outcomes of a blow. They must live until the command is resolved. */
typedef SpOutcomes (*SpBlowFunc)(const SpBlow *blow, SpTargetCondition condition, double chance,
                                 bool is_last, void *data);

/* The outcomes of the first @n_blows blows. @resolve_blow is also told the chance that the blow is
 * made in that condition, and whether it is the last. */
SpOutcomes sp_sequence_resolve(SpArena *arena, const SpSequence *self, int n_blows,
                               SpTargetCondition condition, SpBlowFunc resolve_blow, void *data);

/* Gives one outcome of a blow, with one value for its loss. */
typedef SpOutcome (*SpDrawFunc)(const SpBlow *blow, SpTargetCondition condition, void *data);

/* The loss to one playing of the first @n_blows blows, which leaves the target in @condition; or
 * SP_KILLED_OUTRIGHT. */
int sp_sequence_play(const SpSequence *self, int n_blows, SpTargetCondition *condition, GRand *rand,
                     SpDrawFunc draw, void *data);
