/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-accuracy.h"

#include "rules/attack/sp-on-hit.h"
#include "rules/attack/sp-searing.h"
#include "rules/attack/sp-skill-bonus.h"

#include <glib/gi18n.h>

static double
level_rate(const SpBlowContext *context)
{
  const SpRole *role = context->hero->role;

  if (context->kind != SP_BLOW_WEAPON)
    return role->unarmed_attack_bonus;
  if (role->tags[SP_ROLE_TAG_MONK] && sp_context_has_tag(context, SP_TAG_MONK))
    return 1;
  if (!sp_context_has_tag(context, SP_TAG_LIGHTSABER))
    return role->attack_bonus;
  return SP_HAS(context->hero->properties, SP_PROPERTY_TELEPATHY) ? 1
                                                                  : role->lightsaber_attack_bonus;
}

static int
dexterity_accuracy(int dexterity)
{
  if (dexterity > 14)
    return dexterity - 14;
  return -(dexterity < 4) - (dexterity < 6) - (dexterity < 8);
}

static void
add_hero(const SpBlowContext *context, SpSum *sum)
{
  const SpHero *hero = context->hero;

  sp_sum_add(sum, 1, _("Base"));
  sp_sum_add(sum, (int)(hero->level * level_rate(context)), _("Level %d"), hero->level);
  sp_sum_add(sum, hero->role->size == SP_SIZE_SMALL ? 2 : 0, _("Small race"));
  sp_sum_add(sum, sp_hero_strength_accuracy(hero), _("Strength"));
  sp_sum_add(sum, dexterity_accuracy(hero->attributes[SP_ATTRIBUTE_DEX]), _("Dexterity %d"),
             hero->attributes[SP_ATTRIBUTE_DEX]);
  for (SpSlot slot = SP_SLOT_LEFT_RING; slot <= SP_SLOT_RIGHT_RING; slot++) {
    const SpItem *ring = sp_hero_gear(hero, slot);

    if (ring && ring->type->adds == SP_RING_BONUS_TO_HIT)
      sp_sum_add(sum, ring->enchantment, "%s", ring->type->name);
  }
  if (hero->role->tags[SP_ROLE_TAG_ELF] && context->target->tags[SP_MONSTER_TAG_ORC])
    sp_sum_add(sum, 1, _("Elf against an orc"));
}

static int
bane_accuracy(const bool *weapon, const bool *target)
{
  int bonus = 0;

  if (weapon[SP_TAG_SPEAR] && target[SP_MONSTER_TAG_SOFT_SPOT])
    bonus += 20;
  else if (weapon[SP_TAG_SPEAR] && target[SP_MONSTER_TAG_KEBABABLE])
    bonus += 2;
  if (weapon[SP_TAG_FARM] && target[SP_MONSTER_TAG_PLANT_CLASS])
    bonus += 6;
  if (weapon[SP_TAG_FISHING] && target[SP_MONSTER_TAG_SWIMS] &&
      (target[SP_MONSTER_TAG_EEL] || target[SP_MONSTER_TAG_SNAKE]))
    bonus += 2;
  if (weapon[SP_TAG_PICK] && target[SP_MONSTER_TAG_PASSES_WALLS] &&
      target[SP_MONSTER_TAG_THICK_SKIN])
    bonus += 2;
  return bonus;
}

static void
add_weapon(const SpBlowContext *context, SpSum *sum)
{
  const SpRole *role = context->hero->role;
  const SpItem *weapon = context->weapon;
  const SpItemType *type = context->type;
  const int oversize =
      sp_item_size(weapon, role->size) - role->size - role->tags[SP_ROLE_TAG_BIG_HANDS];

  sp_sum_add(sum, weapon->enchantment, _("Enchantment"));
  if (role->tags[SP_ROLE_TAG_ORC])
    sp_sum_add(sum, MAX(0, (context->hero->level + 2) / 3 - weapon->enchantment),
               _("Orcish vigor"));
  if (sp_item_material(weapon)->mercurial)
    sp_sum_add(sum, weapon->enchantment, _("Mercurial weapon"));
  sp_sum_add(sum, type->to_hit, "%s", type->base->name);
  if (weapon->second_blade && type->tags[SP_TAG_LIGHTSABER])
    sp_sum_add(sum, type->to_hit, _("Second blade"));
  sp_sum_add(sum, -4 * MAX(0, oversize), _("Weapon too big"));
  if (SP_HAS(context->traits, SP_TRAIT_FOCUS_FIRE))
    sp_sum_add(sum, sp_context_by_rank(context, -5, -2), _("Focus fire"));
  sp_sum_add(sum, bane_accuracy(type->tags, context->target->tags), _("Weapon suits the target"));
  if (type->is_artifact)
    sp_sum_add(sum, role->artifact_accuracy, _("%s with an artifact"), role->role_name);
  sp_sum_add(sum, type->accuracy, "%s", type->name);
}

static bool
is_hampered(const SpHero *hero)
{
  const SpItem *body = sp_hero_gear(hero, SP_SLOT_BODY);

  if (sp_hero_find_worn(hero, SP_TAG_RESTRICTIVE))
    return true;
  if (hero->role->tags[SP_ROLE_TAG_MONK])
    return body && !body->type->tags[SP_TAG_UNHAMPERING];
  return body && body->type->weight_class == SP_WEIGHT_CLASS_HEAVY;
}

static void
add_training(const SpBlowContext *context, const SpFormBlow *form, SpSum *sum)
{
  const SpHero *hero = context->hero;

  sp_skill_add_accuracy(context, sum);
  if (context->hand == SP_SLOT_WEAPON)
    sp_form_add_to_hit(hero, context->status, context->occasion->counter, sum);
  sp_sum_add(sum, form->saber_accuracy, _("Shii-Cho against a saber"));
  sp_sum_add(sum, hero->role->accuracy, "%s", hero->role->race_name);
  if (hero->role->discipline_levels == 0)
    return;
  if (is_hampered(hero))
    sp_sum_add(sum, -20, _("%s hampered by armor"), hero->role->role_name);
  else if (!sp_hero_gear(hero, SP_SLOT_WEAPON) && !sp_hero_gear(hero, SP_SLOT_SHIELD))
    sp_sum_add(sum, hero->level / 3 + 2, _("%s with empty hands"), hero->role->role_name);
}

static SpDist
add_weapon_dice(SpArena *arena, SpDist accuracy, const SpBlowContext *context, SpTerms *terms)
{
  const SpItemType *type = context->type;

  if (context->weapon->buc == SP_BUC_BLESSED && SP_HAS(context->target->hates, SP_HATE_HOLY)) {
    const SpDist holy =
        sp_dist_shift(sp_dist_dice(arena, type->holy_accuracy.dice), type->holy_accuracy.flat);

    sp_terms_note(terms, sp_dist_mean(holy), _("Blessed weapon"));
    accuracy = sp_dist_add(arena, accuracy, holy);
  }
  if (type->to_hit_die > 0) {
    const SpDist die =
        context->hero->role->tags[SP_ROLE_TAG_PRIEST]
            ? sp_dist_constant(type->to_hit_die)
            : sp_dist_mix(arena, sp_dist_constant(0), sp_dist_uniform(arena, 1, type->to_hit_die),
                          sp_artifact_apply_chance(context));

    sp_terms_note(terms, sp_dist_mean(die), _("%s, 1d%d"), type->name, type->to_hit_die);
    accuracy = sp_dist_add(arena, accuracy, die);
  }
  return accuracy;
}

static bool
ignores_armor(const SpBlowContext *context)
{
  return context->lit_saber || context->phases;
}

static SpDist
add_target(SpArena *arena, SpDist accuracy, const SpBlowContext *context, SpTerms *terms)
{
  const SpSituation *situation = &context->occasion->situation;
  const bool *tags = context->target->tags;
  const bool fleeing = situation->target_state == SP_TARGET_STATE_FLEEING;
  const bool meets_armor = !ignores_armor(context) && context->kind != SP_BLOW_TOUCH;
  const SpDist ac = sp_target_ac(arena, context);
  SpSum sum = {.terms = terms};

  sp_terms_note(terms, sp_dist_mean(ac),
                context->hero->build->target.geared && ignores_armor(context)
                    ? _("Target’s AC, past its armor")
                    : _("Target’s AC"));
  sp_sum_add(&sum, fleeing ? 2 : 0, _("Target is fleeing"));
  if (meets_armor && fleeing && tags[SP_MONSTER_TAG_WITHDRAWS])
    sp_sum_add(&sum, -15, _("Target hides in its shell"));
  if (meets_armor && situation->target_saber && tags[SP_MONSTER_TAG_PARRIES_WITH_SABER]) {
    const SpDist parry =
        sp_dist_mix(arena, sp_dist_constant(0), sp_dist_uniform(arena, -SP_D20, -1), 1.0 / 6);

    sp_terms_note(terms, sp_dist_mean(parry), _("Target parries"));
    accuracy = sp_dist_add(arena, accuracy, parry);
  }
  return sp_dist_shift(sp_dist_add(arena, accuracy, ac), sum.total);
}

SpDist
sp_accuracy(SpArena *arena, const SpBlowContext *context, const SpFormBlow *form, SpTerms *terms)
{
  const int luck = context->hero->build->character.luck;
  SpDist accuracy = luck > 0   ? sp_dist_uniform(arena, 1, luck)
                    : luck < 0 ? sp_dist_uniform(arena, luck, -1)
                               : sp_dist_constant(0);
  SpSum sum = {.terms = terms};

  add_hero(context, &sum);
  sp_terms_note(terms, sp_dist_mean(accuracy), _("Luck, 1d%d"), ABS(luck));
  if (context->weapon) {
    add_weapon(context, &sum);
    accuracy = add_weapon_dice(arena, accuracy, context, terms);
  }
  if (context->kind == SP_BLOW_WEAPON || context->kind == SP_BLOW_PUNCH)
    add_training(context, form, &sum);
  return add_target(arena, sp_dist_shift(accuracy, sum.total), context, terms);
}

int
sp_accuracy_from_condition(const SpBlowContext *context, SpTargetCondition condition,
                           SpTerms *terms)
{
  const SpSituation *situation = &context->occasion->situation;
  const bool paralyzed = situation->target_state == SP_TARGET_STATE_PARALYZED;
  const int dodge = context->target->dodge_ac + 5;
  SpSum sum = {.terms = terms};

  sp_sum_add(&sum, condition.study + condition.general_study, _("Study"));
  sp_sum_add(&sum, condition.stunned ? 2 : 0, _("Target is stunned"));
  sp_sum_add(&sum, condition.asleep ? 2 : 0, _("Target is asleep"));
  sp_sum_add(&sum, paralyzed ? 4 : 0, _("Target is paralyzed"));
  if (condition.asleep || paralyzed || situation->flat_footed)
    sp_sum_add(&sum, condition.asleep || paralyzed ? dodge : MAX(0, dodge),
               _("Target cannot dodge"));
  return sum.total;
}

SpDist
sp_target_ac(SpArena *arena, const SpBlowContext *context)
{
  const SpTarget *target = &context->hero->build->target;
  const SpMonster *monster = target->monster;
  const int gear = target->geared && !ignores_armor(context) ? monster->geared_ac - monster->ac : 0;

  if (target->ac.is_set)
    return sp_dist_constant(target->ac.value);
  return sp_dist_uniform(arena, monster->ac + gear, monster->ac_worst + gear);
}

double
sp_sure_miss_chance(const SpBlowContext *context)
{
  const bool *tags = context->target->tags;

  if (tags[SP_MONSTER_TAG_INSUBSTANTIAL] && sp_searing_reach(context) == SP_REACH_NONE)
    return 1;
  if (!tags[SP_MONSTER_TAG_DISPLACED] || context->occasion->situation.flat_footed ||
      (tags[SP_MONSTER_TAG_WRAITHWORM] && sp_searing_reach(context) != SP_REACH_NONE))
    return 0;
  return 0.5;
}
