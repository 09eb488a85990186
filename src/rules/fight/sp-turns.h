/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/ranged/sp-command.h"

/* The rules of a fight's turns: which command is made, and what the target's move undoes.
 * It keeps each blow's outcomes once they are worked out. */
typedef struct SpTurns SpTurns;

typedef struct {
  SpSequence sequence;
  double chance;
} SpSequenceChoice;

/* Ataru's somersault decides by chance whether a turn follows a move. */
typedef struct {
  SpSequenceChoice choices[2];
  int length;
} SpTurnPlan;

typedef struct {
  SpTargetCondition condition;
  double chance;
} SpRecovery;

enum {
  /* Four marks wear off by chance. */
  SP_MAX_RECOVERIES = 16,
};

/* Borrows the hero and its build. @work bounds all exact work on the fight, in multiplications. */
SpTurns *sp_turns_new(const SpHero *hero, const SpFormStatus *status, double work);
void sp_turns_free(SpTurns *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpTurns, sp_turns_free)

/* The target as the fight starts. */
int sp_turns_get_hp(const SpTurns *self);
SpTargetCondition sp_turns_get_start(const SpTurns *self);

/* The attack that a turn brings. */
const SpTurnPlan *sp_turns_plan(SpTurns *self, SpTargetCondition condition);

/* An SpBlowFunc whose data is the turns. Once they are spent, it gives no outcomes for a blow that
 * it has not met. */
SpOutcomes sp_turns_resolve_blow(const SpBlow *blow, SpTargetCondition condition, double chance,
                                 bool is_last, void *turns);

/* Counts other exact work, and returns how much is left. */
double sp_turns_spend(SpTurns *self, double work);

/* Whether the bound on exact work, or on its memory, has been passed. */
bool sp_turns_is_spent(const SpTurns *self);

/* The ways in which marks can stand at the start of the next turn. Returns their number. */
int sp_turns_recover(const SpTurns *self, SpTargetCondition condition,
                     SpRecovery recoveries[SP_MAX_RECOVERIES]);

/* The hit points left at the end of a turn, for a target that is still alive with @hp. */
int sp_turns_end_turn(const SpTurns *self, int hp, int bleeding);
