/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-strike.h"

enum {
  SP_MAX_BLOWS = 9,
};

/* The blows of one attack command, in order. */
typedef struct {
  SpBlow *blows[SP_MAX_BLOWS];
  int extra_accuracy[SP_MAX_BLOWS];
  int length;
} SpCommand;

/* A counter is a command of one blow. The command borrows all that it is given. */
SpCommand sp_command_new(SpArena *arena, const SpHero *hero, const SpFormStatus *status,
                         const SpOccasion *occasion);

/* Gives the outcomes of a blow. They must live until the command is resolved. */
typedef SpOutcomes (*SpBlowFunc)(const SpBlow *blow, SpMarks marks, double chance, void *data);

/* The outcomes of the first @n_blows blows. @resolve_blow is also told the chance that the blow is
 * made on those marks. */
SpOutcomes sp_command_resolve(SpArena *arena, const SpCommand *self, int n_blows, SpMarks marks,
                              SpBlowFunc resolve_blow, void *data);

/* The loss so far, after a bite that lands and may drain a level. */
SpDist sp_command_drain(SpArena *arena, SpDist loss);
