/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-goal.h"

typedef enum {
  /* What the build wears and its stash. */
  SP_GEAR_SOURCE_OWNED,
  /* Every ordinary item that the rules model in full, in its own material and your size. */
  SP_GEAR_SOURCE_CATALOGUE,
  SP_GEAR_SOURCE_BOTH,
} SpGearSource;

/* The seconds after which a person would rather have the best so far than wait for a proof. */
#define SP_OPTIMIZER_USUAL_SECONDS 3.0

typedef struct {
  SpGoal goal;
  SpRuleSet rules;
  /* As in SpObjective. Against a list, the answer is only the best found. */
  const SpMonsterList *foes;
  SpGearSource source;
  /* For items from the catalogue. */
  int enchantment;
  /* The slots that stay as they are. The ranged ones always do. */
  SpSlotSet locked;
  bool form_locked;
  /* Each weapon keeps the fighting style that it has. Otherwise even a locked one may change it. */
  bool style_locked;
  /* The worst AC to accept. */
  SpOverride required_ac;
  /* What the gear must confer, and what you must have from any source. */
  SpPropertySet required;
  SpPropertySet essential;
  /* How long to search; 0 for as long as it takes. Memory is bounded either way. */
  double seconds;
} SpOptimizerOptions;

/* Whether the item in @slot stays. */
static inline bool
sp_optimizer_options_lock(const SpOptimizerOptions *self, SpSlot slot)
{
  return SP_HAS(self->locked | SP_SLOTS_RANGED, slot);
}
