/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow.h"
#include "rules/attack/sp-outcomes.h"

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

/* The target's bleeding changes nothing about a blow, so @condition should have none. */
SpBlowResult sp_blow_resolve(SpArena *arena, const SpBlow *blow, SpTargetCondition condition);

/* The same for a blow that nothing follows: its outcomes tell only the loss, which is cheaper. */
SpBlowResult sp_blow_resolve_last(SpArena *arena, const SpBlow *blow, SpTargetCondition condition);

/* One blow drawn at random, in microseconds however large the exact result would be. It has one
 * outcome, whose loss has one value, and its chances and means are right on average. */
SpBlowResult sp_blow_draw(SpArena *arena, const SpBlow *blow, SpTargetCondition condition,
                          GRand *rand);
