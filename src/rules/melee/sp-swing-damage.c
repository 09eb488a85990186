/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/melee/sp-swing-damage.h"

#include "rules/attack/sp-base-damage.h"
#include "rules/attack/sp-weapon-traits.h"
#include "rules/melee/sp-skill-bonus.h"

/* A Madman's blows grow with skill, where that is a bonus. */
static int
frenzy(const SpSwing *swing)
{
  const SpHero *hero = swing->hero;

  if (!hero->role->tags[SP_ROLE_TAG_FRENZIED])
    return 0;
  if (sp_hero_held(hero, SP_SLOT_OFFHAND) && !sp_hero_held(hero, SP_SLOT_WEAPON))
    return MAX(0, sp_skill_damage(swing, SP_SKILL_BARE_HANDED_COMBAT));
  return MAX(0, sp_skill_bare_handed_damage(hero));
}

static bool
has_artifact(const SpBlowContext *context)
{
  for (int i = 0; i < SP_MAX_HELPERS; i++)
    if (context->helpers[i])
      return true;
  return context->source && context->source->is_artifact;
}

static int
insight_sides(const SpSwing *swing)
{
  const SpCombatant *you = &swing->hero->you;
  const int hands = sp_weapon_needs_both_hands(swing->context.weapon, you) ? 2 : 1;

  return sp_swing_has_insight(swing) ? (MIN(you->insight, hands * you->level) + 1) / 2 : 0;
}

static SpDist
punch_damage(SpArena *arena, const SpSwing *swing)
{
  const SpBlowContext *context = &swing->context;
  const SpDist die = sp_dist_uniform(arena, 1, sp_punch_sides(swing));
  SpDist damage = die;

  if (sp_hero_wears(swing->hero, SP_WORN_EXPLODING_PUNCH)) {
    damage = sp_dist_explode(arena, die, 0);
    damage = sp_dist_mix(arena, damage, sp_dist_add(arena, damage, damage), 0.5);
  }
  if (context->source && sp_context_counts(context, SP_STEP_ENCHANTMENT))
    damage = sp_dist_shift(damage, context->source->enchantment);
  if (!sp_context_counts(context, SP_STEP_EXTRAS))
    return damage;
  for (int i = 0; i < SP_MAX_HELPERS; i++)
    SP_FOR_POWERS (power, context->helpers[i], SP_EFFECT_SECOND_PUNCH, &context->scene)
      damage = sp_dist_shift(sp_dist_add(arena, damage, die),
                             sp_power_amount(power, context->helpers[i], 0));
  return sp_dist_shift(damage, sp_powers_sum(context->source, SP_EFFECT_PUNCH, &context->scene));
}

int
sp_attribute_damage(const SpHero *hero, SpAttribute attribute)
{
  static const int strength_steps[] = {16, 18, 23, 28, 33, 38, 42, 45};
  const int value = hero->attributes[attribute];
  const SpBreath *breath = sp_hero_grown_breath(hero);
  int bonus = MIN(0, value - 6) + (breath ? breath->strength_damage : 0);

  if (attribute != SP_ATTRIBUTE_STR)
    return sp_attribute_modifier(value);
  for (guint i = 0; i < G_N_ELEMENTS(strength_steps); i++)
    bonus += value >= strength_steps[i];
  return bonus;
}

int
sp_punch_sides(const SpSwing *swing)
{
  const SpRole *role = swing->hero->role;
  const int art = role->martial_arts ? 4 : role->tags[SP_ROLE_TAG_FRENZIED] ? 3 : 2;
  const int claws =
      role->punch_factor + (swing->context.source ? swing->context.source->record->punch_size : 0);

  return art * claws + 2 * frenzy(swing);
}

static int
attribute_damage(const SpSwing *swing)
{
  const SpHero *hero = swing->hero;
  int bonus = 0;

  if (swing->skill == SP_SKILL_BARE_HANDED_COMBAT) {
    bonus = sp_attribute_damage(hero, SP_ATTRIBUTE_STR);
    if (frenzy(swing) > 0)
      bonus += MIN(frenzy(swing), sp_attribute_damage(hero, SP_ATTRIBUTE_CHA));
  } else {
    for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
      bonus +=
          (int)(sp_attribute_damage(hero, attribute) * swing->context.weapon->scaling[attribute] *
                (attribute == SP_ATTRIBUTE_STR ? sp_swing_grip(swing) : 1));
  }
  return swing->hand == SP_SLOT_OFFHAND ? MIN(0, bonus) : bonus;
}

SpDist
sp_swing_base_damage(SpArena *arena, const SpSwing *swing)
{
  const SpBlowContext *context = &swing->context;
  const SpFormBlow *form = &swing->form;
  SpDist added = sp_dist_constant(0);

  if (context->kind == SP_BLOW_PUNCH)
    return punch_damage(arena, swing);
  if (context->kind != SP_BLOW_WEAPON)
    return sp_dist_dice(arena, (SpDice){context->kind == SP_BLOW_BITE ? 1 : 0, 6});
  if (sp_context_counts(context, SP_STEP_FORM_DICE))
    added = sp_dist_add_dice(arena, sp_dist_shift(sp_dist_dice(arena, form->dice), form->flat),
                             form->second_blade_dice);
  return sp_weapon_base_damage(arena, context, swing->plain, added);
}

SpDist
sp_swing_skill_damage(SpArena *arena, const SpSwing *swing, SpSkill skill)
{
  const SpFormBlow *form = &swing->form;

  if (!sp_swing_is_trained(swing))
    return sp_dist_constant(0);

  const int own =
      sp_context_counts(&swing->context, SP_STEP_SKILL) ? sp_skill_damage(swing, skill) : 0;

  if (!sp_context_counts(&swing->context, SP_STEP_FORM_SKILL))
    return sp_dist_constant(own);
  return sp_dist_add_dice(arena, sp_dist_constant(own + form->skill_damage),
                          (SpDice){1, form->skill_damage_die});
}

SpDist
sp_swing_bonuses(SpArena *arena, const SpSwing *swing)
{
  const SpBlowContext *context = &swing->context;
  const SpHero *hero = swing->hero;
  SpDist sum = sp_swing_skill_damage(arena, swing, swing->skill);

  if (sp_context_counts(context, SP_STEP_RINGS))
    sum = sp_dist_shift(sum, hero->worn.influence.bonuses[SP_BONUS_DAMAGE]);
  if (sp_context_counts(context, SP_STEP_ATTRIBUTES))
    sum = sp_dist_shift(sum, attribute_damage(swing));
  if (sp_context_counts(context, SP_STEP_EXTRAS) && hero->role->tags[SP_ROLE_TAG_PRIEST] &&
      has_artifact(context))
    sum = sp_dist_add_dice(arena, sum, (SpDice){1, hero->level});
  if (sp_context_counts(context, SP_STEP_EXTRAS))
    sum = sp_dist_add_dice(arena, sum, (SpDice){1, insight_sides(swing)});
  return sum;
}

SpSneak
sp_swing_sneak(const SpSwing *swing, bool unaware)
{
  const SpRole *role = swing->hero->role;
  const SpEquipped *weapon = swing->context.weapon;
  const bool favoured = sp_equipped_matches(weapon, role->sneak_weapons);
  SpScene scene = swing->context.scene;
  int size = swing->hero->level;

  scene.facts |= SP_BIT_IF(unaware, SP_FACT_BACK_TURNED);

  const int count = role->sneak_dice + swing->form.sneak_die + favoured +
                    sp_powers_sum(weapon, SP_EFFECT_SNEAK_DICE, &scene);

  if (count == 0 || !sp_context_counts(&swing->context, SP_STEP_SNEAK))
    return (SpSneak){0};
  SP_FOR_POWERS (power, weapon, SP_EFFECT_SNEAK_SIZE, &scene)
    size = sp_power_amount(power, weapon, size);
  if (role->tags[SP_ROLE_TAG_NARROW_SNEAK] && count == 1)
    size = (2 * size + 1) / 3;
  if (favoured)
    size += role->sneak_weapon_size;
  return (SpSneak){{count * (size / 6 + role->tags[SP_ROLE_TAG_DEEP_SNEAK]), 6}, {count, size % 6}};
}
