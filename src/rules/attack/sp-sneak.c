/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-sneak.h"

bool
sp_sneak_always_open(const SpMonster *target, const SpSituation *situation)
{
  const SpTargetState state = situation->target_state;

  if (target->tags[SP_MONSTER_TAG_NO_ANATOMY])
    return false;
  /* The floor is taken to be lit, which blinds what sees by darkness. */
  return target->tags[SP_MONSTER_TAG_DARK_SIGHTED] || state == SP_TARGET_STATE_PARALYZED ||
         state == SP_TARGET_STATE_BLIND || state == SP_TARGET_STATE_TRAPPED ||
         (state == SP_TARGET_STATE_FLEEING && !target->tags[SP_MONSTER_TAG_FLEES_ON_GUARD]);
}

bool
sp_sneak_is_open(const SpMonster *target, const SpSituation *situation, SpTargetCondition condition)
{
  const bool marked = condition.asleep || condition.unaware || condition.stunned ||
                      condition.confused || condition.blinded || condition.opening > 0;

  return (marked && !target->tags[SP_MONSTER_TAG_NO_ANATOMY]) ||
         sp_sneak_always_open(target, situation);
}

double
sp_sneak_sleep_chance(const SpHero *hero)
{
  if (hero->build->target.monster->tags[SP_MONSTER_TAG_DEAF])
    return 1;
  return SP_HAS(hero->properties, SP_PROPERTY_STEALTH) ||
                 sp_hero_reached(hero, hero->role->stealth_at)
             ? 0.4
             : 0.1;
}

int
sp_sneak_count(const SpBlowContext *context, const SpFormBlow *form, bool unaware)
{
  const SpRole *role = context->hero->role;
  const bool back_turned =
      unaware || context->occasion->situation.target_state == SP_TARGET_STATE_FLEEING;

  if (!sp_context_counts(context, SP_STEP_SNEAK))
    return 0;
  return role->sneak_dice + form->sneak_die +
         (context->weapon && sp_item_matches(context->weapon, role->sneak_weapons)) +
         sp_context_has_tag(context, SP_TAG_SNEAK_DIE) +
         (back_turned && sp_context_has_tag(context, SP_TAG_BACKSTAB_DIE));
}

SpDist
sp_sneak_add_damage(SpArena *arena, SpDist damage, const SpBlowContext *context, int count)
{
  const SpRole *role = context->hero->role;
  int size = context->hero->level;

  if (sp_context_has_tag(context, SP_TAG_WIDE_SNEAK))
    size = 3 * size / 2;
  if (role->tags[SP_ROLE_TAG_NARROW_SNEAK] && count == 1)
    size = (2 * size + 1) / 3;
  if (context->weapon && sp_item_matches(context->weapon, role->sneak_weapons))
    size += role->sneak_weapon_size;

  const SpDice whole = {count * (size / 6 + role->tags[SP_ROLE_TAG_DEEP_SNEAK]), 6};

  return sp_dist_add_dice(arena, sp_dist_add_dice(arena, damage, whole), (SpDice){count, size % 6});
}
