/* SPDX-License-Identifier: MIT */

#pragma once

#include "dice/sp-dist.h"
#include "rules/attack/sp-target-condition.h"

/* One way that a blow or a whole command can leave the target. */
typedef struct {
  SpTargetCondition condition;
  /* The target is out of reach, which ends the command. */
  bool pushed;
  /* It dies outright, which does too. The condition and the values of the loss then mean nothing.
   */
  bool killed;
  /* For one blow only: whether it lands or grazes, is a sneak attack, staggers or the like, and is
   * a bite that drains, and the wound that it opens, or 0. */
  bool struck;
  bool sneaked;
  bool staggered;
  bool drains;
  int bleed;
  /* The hit points lost. Its mass is the chance of this outcome. */
  SpDist loss;
  /* That mass, in a copy only: sampling passes over most outcomes by it. */
  double chance;
} SpOutcome;

typedef struct {
  SpOutcome *items;
  int length;
  int capacity;
} SpOutcomes;

/* All that one blow can do to a target with given marks. */
typedef struct {
  SpOutcomes outcomes;
  double mean_accuracy;
  double land_chance;
  /* These three are joint with landing, not conditional on it. A kill adds no loss. */
  double landed_loss;
  double landed_kill_chance;
  double landed_stagger_chance;
  /* The chance of dealing sneak damage. */
  double sneak_chance;
} SpBlowResult;

/* Adds @outcome with its loss weighted by @chance, merging it with one that differs only there. */
void sp_outcomes_add(SpOutcomes *self, SpArena *arena, const SpOutcome *outcome, double chance);

/* A copy in @arena, with each outcome's chance filled in. */
SpOutcomes sp_outcomes_copy(SpArena *arena, const SpOutcomes *self);

/* One outcome of a copy, with one value for its loss, for an even draw below the copy's mass. */
SpOutcome sp_outcomes_pick(const SpOutcomes *self, double chance);

/* The loss over all outcomes that do not kill outright. */
SpDist sp_outcomes_loss(SpArena *arena, const SpOutcomes *self);

/* The marks that the target has after one blow's outcome, given how it bled before. */
SpTargetCondition sp_outcome_condition_after(const SpOutcome *self, int bleeding);
