/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-command.h"

/* The rules of a fight's turns: which command is made, and what the target's move undoes.
 * It keeps each blow's outcomes once they are worked out. */
typedef struct SpBout SpBout;

typedef struct {
  SpCommand command;
  double chance;
} SpCommandChoice;

/* Ataru's somersault decides by chance whether a turn follows a move. */
typedef struct {
  SpCommandChoice choices[2];
  int length;
} SpTurnPlan;

typedef struct {
  SpMarks marks;
  double chance;
} SpRecovery;

enum {
  /* Four marks wear off by chance. */
  SP_MAX_RECOVERIES = 16,
};

/* Borrows the hero and its build. */
SpBout *sp_bout_new(const SpHero *hero, const SpFormStatus *status);
void sp_bout_free(SpBout *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpBout, sp_bout_free)

int sp_bout_get_hp(const SpBout *self);
SpMarks sp_bout_get_start(const SpBout *self);

const SpTurnPlan *sp_bout_plan(SpBout *self, SpMarks marks);

/* An SpBlowFunc whose data is the bout. The outcomes live until the next sp_bout_trim(). */
SpOutcomes sp_bout_resolve_blow(const SpBlow *blow, SpMarks marks, double chance, void *bout);

/* A measure of the time spent on blows so far, in multiplications. */
double sp_bout_get_work(const SpBout *self);

/* Forgets the blows' outcomes if they take much memory. */
void sp_bout_trim(SpBout *self);

/* The ways in which marks can stand at the start of the next turn. Returns their number. */
int sp_bout_recover(const SpBout *self, SpMarks marks, SpRecovery recoveries[SP_MAX_RECOVERIES]);

/* The hit points left at the end of a turn, for a target that is still alive with @hp. */
int sp_bout_end_turn(const SpBout *self, int hp, int bleeding);
