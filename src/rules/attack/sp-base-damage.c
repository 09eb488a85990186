/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-base-damage.h"

#include "rules/attack/sp-skill-bonus.h"

/* A Madman's blows grow with skill, where that is a bonus. */
static int
frenzy(const SpBlowContext *context)
{
  if (!context->hero->role->tags[SP_ROLE_TAG_FRENZIED])
    return 0;
  return MAX(0, sp_skill_plain_damage(context, SP_SKILL_BARE_HANDED_COMBAT));
}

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

static SpDist
mirror(SpArena *arena, const SpBlowContext *context, SpDist roll)
{
  const SpDice reflected = context->occasion->situation.target_saber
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

static SpDist
weapon_damage(SpArena *arena, const SpBlowContext *context, SpPlainDice plain,
              const SpFormBlow *form)
{
  const SpHero *hero = context->hero;
  const SpPlainDice landing = sp_landing_dice(context, plain);
  int enchantment = context->weapon->enchantment;
  SpDist damage =
      at_least(arena, sp_weapon_dice_roll(arena, &landing.dice, hero->build->character.luck), 0);

  if (sp_context_has_tag(context, SP_TAG_MIRRORING))
    damage = mirror(arena, context, damage);
  if (sp_context_counts(context, SP_STEP_FORM_DICE)) {
    damage = sp_dist_add_dice(arena, sp_dist_shift(damage, form->flat), form->dice);
    damage = sp_dist_add_dice(arena, damage, form->second_blade_dice);
  }
  if (hero->role->tags[SP_ROLE_TAG_ORC])
    enchantment = MAX(enchantment, (hero->level + 1) / 3);
  if (sp_context_counts(context, SP_STEP_ENCHANTMENT))
    damage = at_least(arena, sp_dist_shift(damage, landing.multiplier * enchantment), 0);
  if (sp_context_counts(context, SP_STEP_BANE))
    damage = add_banes(arena, context, damage);
  if (sp_context_counts(context, SP_STEP_EROSION) && context->weapon->erosion > 0 &&
      !SP_HAS(context->types, SP_DAMAGE_TYPE_BLUNT))
    damage = sp_dist_map(arena, damage, erode, &context->weapon->erosion);
  return damage;
}

static SpDist
punch_damage(SpArena *arena, const SpBlowContext *context)
{
  SpDist damage = sp_dist_uniform(arena, 1, sp_punch_sides(context));

  if (sp_hero_find_worn(context->hero, SP_TAG_EXPLODING_PUNCH)) {
    damage = sp_dist_explode(arena, damage, 0);
    damage = sp_dist_mix(arena, damage, sp_dist_add(arena, damage, damage), 0.5);
  }
  if (context->source && sp_context_counts(context, SP_STEP_ENCHANTMENT))
    damage = sp_dist_shift(damage, context->source->enchantment);
  return damage;
}

static int
attribute_bonus(const SpHero *hero, SpAttribute attribute)
{
  static const int strength_steps[] = {16, 18, 23, 28, 33, 38, 42, 45};
  const int value = hero->attributes[attribute];
  int bonus = MIN(0, value - 6);

  if (attribute != SP_ATTRIBUTE_STR)
    return value == SP_ATTRIBUTE_MAX ? 8 : (value - 10) / 2;
  for (guint i = 0; i < G_N_ELEMENTS(strength_steps); i++)
    bonus += value >= strength_steps[i];
  return bonus;
}

SpDist
sp_base_damage(SpArena *arena, const SpBlowContext *context, SpPlainDice plain,
               const SpFormBlow *form)
{
  if (context->kind == SP_BLOW_WEAPON)
    return weapon_damage(arena, context, plain, form);
  if (context->kind == SP_BLOW_PUNCH)
    return punch_damage(arena, context);
  return sp_dist_dice(arena, (SpDice){context->kind == SP_BLOW_BITE ? 1 : 0, 6});
}

int
sp_punch_sides(const SpBlowContext *context)
{
  const SpRole *role = context->hero->role;
  const int art = role->martial_arts ? 4 : role->tags[SP_ROLE_TAG_FRENZIED] ? 3 : 2;
  const int claws = role->punch_factor + (context->source ? context->source->type->punch_size : 0);

  return art * claws + 2 * frenzy(context);
}

int
sp_attribute_damage(const SpBlowContext *context)
{
  const SpHero *hero = context->hero;
  int bonus = 0;

  if (sp_blow_skill(context) == SP_SKILL_BARE_HANDED_COMBAT) {
    bonus = attribute_bonus(hero, SP_ATTRIBUTE_STR);
    if (frenzy(context) > 0)
      bonus += MIN(frenzy(context), attribute_bonus(hero, SP_ATTRIBUTE_CHA));
  } else {
    for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
      bonus += (int)(attribute_bonus(hero, attribute) * context->type->scaling[attribute] *
                     (attribute == SP_ATTRIBUTE_STR ? sp_context_grip(context) : 1));
  }
  return context->hand == SP_SLOT_OFFHAND ? MIN(0, bonus) : bonus;
}

int
sp_ring_damage(const SpHero *hero)
{
  int bonus = 0;

  for (SpSlot slot = SP_SLOT_LEFT_RING; slot <= SP_SLOT_RIGHT_RING; slot++) {
    const SpItem *ring = sp_hero_gear(hero, slot);

    bonus += ring && ring->type->adds == SP_RING_BONUS_DAMAGE ? ring->enchantment : 0;
  }
  return bonus;
}
