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

typedef struct {
  SpGoal goal;
  SpRuleSet rules;
  SpGearSource source;
  /* For items from the catalogue. */
  int enchantment;
  /* The slots that stay as they are. The off hand always does. */
  SpSlotSet locked;
  bool form_locked;
  /* The worst AC to accept. */
  SpOverride required_ac;
  /* What the gear must confer. */
  SpPropertySet required;
} SpOptimizerOptions;

static inline bool
sp_optimizer_options_lock(const SpOptimizerOptions *self, SpSlot slot)
{
  const SpSlotSet chosen = SP_BIT(SP_SLOT_WEAPON) | SP_SLOTS_ARMOR | SP_SLOTS_RINGS;

  return !SP_HAS(chosen & ~self->locked, slot);
}
