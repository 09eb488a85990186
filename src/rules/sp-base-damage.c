/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/sp-base-damage.h"

#include "rules/sp-skill-bonus.h"

/* A Madman's blows grow with skill, where that is a bonus. */
static int
frenzy(const SpWield *wield)
{
  if (!wield->hero->role->tags[SP_ROLE_TAG_FRENZIED])
    return 0;
  return MAX(0, sp_skill_plain_damage(wield, SP_SKILL_BARE_HANDED_COMBAT));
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
mirror(SpArena *arena, const SpWield *wield, SpDist roll)
{
  const SpDice reflected = wield->occasion->situation.target_saber
                               ? (SpDice){3, MAX(2, 4 + 2 * wield->target->size)}
                               : (SpDice){1, 2};

  return sp_dist_higher(arena, roll, sp_dist_dice(arena, reflected));
}

static SpDist
add_banes(SpArena *arena, const SpWield *wield, SpDist damage)
{
  const bool *target = wield->target->tags;

  if (target[SP_MONSTER_TAG_SOFT_SPOT] && SP_HAS(wield->types, SP_DAMAGE_TYPE_PIERCE))
    damage = sp_dist_add_dice(arena, damage, (SpDice){1, 20});
  if (target[SP_MONSTER_TAG_WOODEN] && sp_wield_has_tag(wield, SP_TAG_AXE))
    damage = sp_dist_add_dice(arena, damage, (SpDice){1, 4});
  if (target[SP_MONSTER_TAG_PLANT_CLASS] && sp_wield_has_tag(wield, SP_TAG_FARM))
    damage = sp_dist_add_dice(arena, sp_dist_multiply(arena, damage, 2), (SpDice){1, 20});
  return damage;
}

static SpDist
weapon_damage(SpArena *arena, const SpWield *wield, SpPlainDice plain, const SpFormBlow *form)
{
  const SpHero *hero = wield->hero;
  const SpPlainDice landing = sp_landing_dice(wield, plain);
  int enchantment = wield->weapon->enchantment;
  SpDist damage =
      at_least(arena, sp_weapon_dice_roll(arena, &landing.dice, hero->build->character.luck), 0);

  if (sp_wield_has_tag(wield, SP_TAG_MIRRORING))
    damage = mirror(arena, wield, damage);
  if (sp_wield_counts(wield, SP_STEP_FORM_DICE)) {
    damage = sp_dist_add_dice(arena, sp_dist_shift(damage, form->flat), form->dice);
    damage = sp_dist_add_dice(arena, damage, form->second_blade_dice);
  }
  if (hero->role->tags[SP_ROLE_TAG_ORC])
    enchantment = MAX(enchantment, (hero->level + 1) / 3);
  if (sp_wield_counts(wield, SP_STEP_ENCHANTMENT))
    damage = at_least(arena, sp_dist_shift(damage, landing.multiplier * enchantment), 0);
  if (sp_wield_counts(wield, SP_STEP_BANE))
    damage = add_banes(arena, wield, damage);
  if (sp_wield_counts(wield, SP_STEP_EROSION) && wield->weapon->erosion > 0 &&
      !SP_HAS(wield->types, SP_DAMAGE_TYPE_BLUNT))
    damage = sp_dist_map(arena, damage, erode, &wield->weapon->erosion);
  return damage;
}

static SpDist
punch_damage(SpArena *arena, const SpWield *wield)
{
  SpDist damage = sp_dist_uniform(arena, 1, sp_punch_sides(wield));

  if (sp_hero_find_worn(wield->hero, SP_TAG_EXPLODING_PUNCH)) {
    damage = sp_dist_explode(arena, damage, 0);
    damage = sp_dist_mix(arena, damage, sp_dist_add(arena, damage, damage), 0.5);
  }
  if (wield->source && sp_wield_counts(wield, SP_STEP_ENCHANTMENT))
    damage = sp_dist_shift(damage, wield->source->enchantment);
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
sp_base_damage(SpArena *arena, const SpWield *wield, SpPlainDice plain, const SpFormBlow *form)
{
  if (wield->kind == SP_BLOW_WEAPON)
    return weapon_damage(arena, wield, plain, form);
  if (wield->kind == SP_BLOW_PUNCH)
    return punch_damage(arena, wield);
  return sp_dist_dice(arena, (SpDice){wield->kind == SP_BLOW_BITE ? 1 : 0, 6});
}

int
sp_punch_sides(const SpWield *wield)
{
  const SpRole *role = wield->hero->role;
  const int art = role->martial_arts ? 4 : role->tags[SP_ROLE_TAG_FRENZIED] ? 3 : 2;
  const int claws = role->punch_factor + (wield->source ? wield->source->type->punch_size : 0);

  return art * claws + 2 * frenzy(wield);
}

int
sp_attribute_damage(const SpWield *wield)
{
  const SpHero *hero = wield->hero;
  int bonus = 0;

  if (sp_blow_skill(wield) == SP_SKILL_BARE_HANDED_COMBAT) {
    bonus = attribute_bonus(hero, SP_ATTRIBUTE_STR);
    if (frenzy(wield) > 0)
      bonus += MIN(frenzy(wield), attribute_bonus(hero, SP_ATTRIBUTE_CHA));
  } else {
    for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
      bonus += (int)(attribute_bonus(hero, attribute) * wield->type->scaling[attribute] *
                     (attribute == SP_ATTRIBUTE_STR ? sp_wield_grip(wield) : 1));
  }
  return wield->hand == SP_SLOT_OFFHAND ? MIN(0, bonus) : bonus;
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
