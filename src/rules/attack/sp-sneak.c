/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-sneak.h"

bool
sp_sneak_always_open(const SpCombatant *target, const SpSituation *situation)
{
  const SpTargetState state = situation->target_state;

  if (target->tags[SP_MONSTER_TAG_NO_ANATOMY])
    return false;
  return target->is_blind || state == SP_TARGET_STATE_PARALYZED || state == SP_TARGET_STATE_BLIND ||
         state == SP_TARGET_STATE_TRAPPED ||
         (state == SP_TARGET_STATE_FLEEING && !target->tags[SP_MONSTER_TAG_FLEES_ON_GUARD]);
}

bool
sp_sneak_is_open(const SpCombatant *target, const SpSituation *situation,
                 SpTargetCondition condition)
{
  const bool marked = condition.asleep || condition.unaware || condition.stunned ||
                      condition.confused || condition.blinded || condition.opening > 0;

  return (marked && !target->tags[SP_MONSTER_TAG_NO_ANATOMY]) ||
         sp_sneak_always_open(target, situation);
}

double
sp_sneak_sleep_chance(const SpBlowContext *context)
{
  if (context->is_shot || context->target->tags[SP_MONSTER_TAG_DEAF])
    return 1;
  return sp_properties_has(context->attacker->properties, SP_PROPERTY_STEALTH) ? 0.4 : 0.1;
}
