/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-base-damage.h"

static SpDist
at_least(SpArena *arena, SpDist damage, int floor)
{
  return sp_dist_clamp(arena, damage, floor, G_MAXINT);
}

static int
erode(int damage, const void *erosion)
{
  return damage > 0 ? MAX(1, damage - *(const int *)erosion) : damage;
}

static int
fade(int damage, const void *health)
{
  return damage * *(const int *)health / 100;
}

static SpDist
mirror(SpArena *arena, const SpBlowContext *context, SpDist roll)
{
  const SpDice reflected = sp_context_is(context, SP_FACT_TARGET_SABER)
                               ? (SpDice){3, MAX(2, 4 + 2 * context->target->size)}
                               : (SpDice){1, 2};

  return sp_dist_higher(arena, roll, sp_dist_dice(arena, reflected));
}

static SpDist
add_banes(SpArena *arena, const SpBlowContext *context, SpDist damage)
{
  const bool *target = context->target->tags;

  if (target[SP_MONSTER_TAG_SOFT_SPOT] && SP_HAS(context->types, SP_DAMAGE_TYPE_PIERCE))
    damage = sp_dist_add_dice(arena, damage, (SpDice){1, 20});
  if (target[SP_MONSTER_TAG_WOODEN] && sp_context_has_tag(context, SP_TAG_AXE))
    damage = sp_dist_add_dice(arena, damage, (SpDice){1, 4});
  if (target[SP_MONSTER_TAG_PLANT_CLASS] && sp_context_has_tag(context, SP_TAG_FARM))
    damage = sp_dist_add_dice(arena, sp_dist_multiply(arena, damage, 2), (SpDice){1, 20});
  return damage;
}

SpDist
sp_weapon_base_damage(SpArena *arena, const SpBlowContext *context, SpPlainDice plain, SpDist added)
{
  const SpCombatant *attacker = context->attacker;
  const SpPlainDice landing = sp_landing_dice(context, plain);
  int enchantment = context->weapon->enchantment;
  SpDist damage = at_least(arena, sp_weapon_dice_roll(arena, &landing.dice, attacker->luck), 0);

  if (sp_context_has_tag(context, SP_TAG_MIRRORING))
    damage = mirror(arena, context, damage);
  if (sp_powers_last(context->weapon, SP_EFFECT_FADE, &context->scene))
    damage = sp_dist_map(arena, damage, fade, &attacker->health);
  damage = sp_dist_add(arena, damage, added);
  if (attacker->role_tags[SP_ROLE_TAG_ORC] && !context->is_shot)
    enchantment = MAX(enchantment, (attacker->level + 1) / 3);
  if (sp_context_counts(context, SP_STEP_ENCHANTMENT))
    damage = at_least(arena, sp_dist_shift(damage, landing.multiplier * enchantment), 0);
  if (sp_context_counts(context, SP_STEP_BANE))
    damage = add_banes(arena, context, damage);
  if (sp_context_counts(context, SP_STEP_EROSION) && context->weapon->erosion > 0 &&
      !SP_HAS(context->types, SP_DAMAGE_TYPE_BLUNT))
    damage = sp_dist_map(arena, damage, erode, &context->weapon->erosion);
  return damage;
}
