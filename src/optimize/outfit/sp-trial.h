/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-candidates.h"
#include "rules/monster/sp-foe.h"

/* One whole outfit put through the rules, for the searches that try one after another. */
typedef struct {
  SpChoice choice;
  SpForm active;
  /* 0 if it meets every requirement. */
  int shortfall;
  SpScore score;
  /* What else a duel can turn on. */
  int hp;
  int cancellation;
  SpGuards guards;
} SpTrial;

/* The options' goal, rules and foes, with duels of about @fights in all. */
SpObjective sp_optimizer_objective(const SpOptimizerOptions *options, int fights);

/* Tries @choice, without a duel. False if it is not legal or there are not the items for it. */
bool sp_trial_init(SpTrial *self, const SpCandidates *candidates, const SpChoice *choice);

/* The same for @from with another candidate in @slot, and without any shield or second weapon that
 * is then in the way. False also if that is no change. */
bool sp_trial_init_changed(SpTrial *self, const SpCandidates *candidates, const SpChoice *from,
                           SpSlot slot, guint place);

/* Adds duels to its score. */
void sp_trial_play(SpTrial *self, const SpCandidates *candidates, int fights,
                   GCancellable *cancellable);

/* Positive if @self promises more than @other for @goal, negative if less. For winning that is a
 * guess without duels: how many foes you would kill before you died. */
int sp_trial_compare(const SpTrial *self, const SpTrial *other, SpGoal goal);
