/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/melee/sp-accuracy.h"

#include "rules/attack/sp-target-accuracy.h"
#include "rules/character/sp-worn-terms.h"
#include "rules/melee/sp-skill-bonus.h"

#include <glib/gi18n.h>

static double
level_rate(const SpSwing *swing)
{
  const SpRole *role = swing->hero->role;

  if (swing->context.kind != SP_BLOW_WEAPON)
    return role->unarmed_attack_bonus;
  if (role->tags[SP_ROLE_TAG_MONK] && sp_context_has_tag(&swing->context, SP_TAG_MONK))
    return 1;
  if (!sp_context_has_tag(&swing->context, SP_TAG_LIGHTSABER))
    return role->attack_bonus;
  if (sp_properties_has(swing->hero->gear_properties, SP_PROPERTY_TELEPATHY))
    return 1;
  return MAX(role->lightsaber_attack_bonus,
             sp_hero_has(swing->hero, SP_PROPERTY_TELEPATHY) ? 0.75 : 0);
}

static int
dexterity_accuracy(int dexterity)
{
  if (dexterity > 14)
    return dexterity - 14;
  return -(dexterity < 4) - (dexterity < 6) - (dexterity < 8);
}

static void
add_hero(const SpSwing *swing, SpSum *sum)
{
  const SpHero *hero = swing->hero;

  sp_sum_add(sum, 1, _("Base"));
  sp_sum_add(sum, (int)(hero->level * level_rate(swing)), _("Level %d"), hero->level);
  sp_sum_add(sum, sp_hero_strength_accuracy(hero), _("Strength"));
  sp_accuracy_add_aim(hero, sum);
}

static void
add_weapon(const SpSwing *swing, SpSum *sum)
{
  const SpBlowContext *context = &swing->context;
  const SpRole *role = swing->hero->role;
  const SpEquipped *weapon = context->weapon;
  const SpItemType *record = weapon->record;
  const int oversize =
      weapon->size - record->size_allowance - role->size - role->tags[SP_ROLE_TAG_BIG_HANDS];

  sp_sum_add(sum, weapon->enchantment, _("Enchantment"));
  if (role->tags[SP_ROLE_TAG_ORC])
    sp_sum_add(sum, MAX(0, (swing->hero->level + 2) / 3 - weapon->enchantment), _("Orcish vigor"));
  if (weapon->material->mercurial)
    sp_sum_add(sum, weapon->enchantment, _("Mercurial weapon"));
  sp_sum_add(sum, record->to_hit, "%s", record->base->name);
  if (weapon->second_blade && weapon->tags[SP_TAG_LIGHTSABER])
    sp_sum_add(sum, record->to_hit, _("Second blade"));
  sp_sum_add(sum, -4 * MAX(0, oversize), _("Weapon too big"));
  if (SP_HAS(context->traits, SP_TRAIT_FOCUS_FIRE))
    sp_sum_add(sum, sp_context_by_rank(context, -5, -2), _("Focus fire"));
  sp_sum_add(sum, sp_accuracy_of_bane(context), _("Weapon suits the target"));
  if (weapon->is_artifact)
    sp_sum_add(sum, role->artifact_accuracy, _("%s with an artifact"), role->role_name);
  sp_sum_add(sum, sp_powers_sum(weapon, SP_EFFECT_ACCURACY, &context->scene), "%s", weapon->name);
}

static bool
is_hampered(const SpHero *hero)
{
  return sp_hero_wears(hero, SP_WORN_HAMPERING) ||
         sp_hero_wears(hero, hero->role->tags[SP_ROLE_TAG_MONK] ? SP_WORN_HAMPERS_MONK
                                                                : SP_WORN_HEAVY_ARMOR);
}

static void
add_training(const SpSwing *swing, SpSum *sum)
{
  const SpHero *hero = swing->hero;

  sp_skill_add_accuracy(swing, sum);
  if (swing->hand == SP_SLOT_WEAPON)
    sp_form_add_to_hit(hero, swing->status, swing->occasion->counter, sum);
  sp_sum_add(sum, swing->form.saber_accuracy, _("Shii-Cho against a saber"));
  sp_sum_add(sum, hero->role->accuracy, "%s", hero->role->race_name);
  if (hero->role->discipline_levels == 0)
    return;
  if (is_hampered(hero))
    sp_sum_add(sum, -20, _("%s hampered by armor"), hero->role->role_name);
  else if (!sp_hero_held(hero, SP_SLOT_WEAPON) && !sp_hero_wears(hero, SP_WORN_SHIELD))
    sp_sum_add(sum, hero->level / 3 + 2, _("%s with empty hands"), hero->role->role_name);
}

static SpDist
add_weapon_dice(SpArena *arena, SpDist accuracy, const SpBlowContext *context, SpTerms *terms)
{
  const SpEquipped *weapon = context->weapon;

  if (weapon->buc == SP_BUC_BLESSED && SP_HAS(context->target->hates, SP_HATE_HOLY)) {
    const SpPower *own = sp_powers_last(weapon, SP_EFFECT_HOLY_ACCURACY, &context->scene);
    const SpDist holy = own ? sp_dist_shift(sp_dist_dice(arena, own->amount.dice), own->amount.flat)
                            : sp_dist_constant(2);

    sp_terms_note(terms, sp_dist_mean(holy), _("Blessed weapon"));
    accuracy = sp_dist_add(arena, accuracy, holy);
  }
  return sp_accuracy_add_artifact_die(arena, accuracy, context, weapon, terms);
}

void
sp_accuracy_add_aim(const SpHero *hero, SpSum *sum)
{
  sp_sum_add(sum, hero->role->size == SP_SIZE_SMALL ? 2 : 0, _("Small race"));
  sp_sum_add(sum, dexterity_accuracy(hero->attributes[SP_ATTRIBUTE_DEX]), _("Dexterity %d"),
             hero->attributes[SP_ATTRIBUTE_DEX]);
  sp_hero_add_worn_bonus(hero, SP_BONUS_ACCURACY, 1, sum);
  sp_sum_add(sum, sp_encumbrance_accuracy(hero->load.encumbrance), "%s",
             sp_encumbrance_name(hero->load.encumbrance));
  if (hero->role->tags[SP_ROLE_TAG_ELF] && hero->target.tags[SP_MONSTER_TAG_ORC])
    sp_sum_add(sum, 1, _("Elf against an orc"));
}

SpDist
sp_accuracy_of_luck(SpArena *arena, const SpHero *hero, SpTerms *terms)
{
  const int luck = hero->you.luck;
  const SpDist roll = luck > 0   ? sp_dist_uniform(arena, 1, luck)
                      : luck < 0 ? sp_dist_uniform(arena, luck, -1)
                                 : sp_dist_constant(0);

  sp_terms_note(terms, sp_dist_mean(roll), _("Luck, 1d%d"), ABS(luck));
  return roll;
}

SpDist
sp_accuracy_add_artifact_die(SpArena *arena, SpDist accuracy, const SpBlowContext *context,
                             const SpEquipped *weapon, SpTerms *terms)
{
  const int sides = weapon->to_hit_die;

  if (sides == 0)
    return accuracy;

  const SpDist die = context->attacker->role_tags[SP_ROLE_TAG_PRIEST]
                         ? sp_dist_constant(sides)
                         : sp_dist_mix(arena, sp_dist_constant(0), sp_dist_uniform(arena, 1, sides),
                                       sp_artifact_apply_chance(context));

  sp_terms_note(terms, sp_dist_mean(die), _("%s, 1d%d"), weapon->name, sides);
  return sp_dist_add(arena, accuracy, die);
}

SpDist
sp_accuracy(SpArena *arena, const SpSwing *swing, SpTerms *terms)
{
  SpSum sum = {.terms = terms};

  add_hero(swing, &sum);

  SpDist accuracy = sp_accuracy_of_luck(arena, swing->hero, terms);

  if (swing->context.weapon) {
    add_weapon(swing, &sum);
    accuracy = add_weapon_dice(arena, accuracy, &swing->context, terms);
  }
  if (sp_swing_has_insight(swing)) {
    const int sides = MIN(swing->hero->you.insight, swing->hero->level);

    sp_terms_note(terms, (sides + 1) / 2.0, _("Insight, 1d%d"), sides);
    accuracy = sp_dist_add_dice(arena, accuracy, (SpDice){1, sides});
  }
  if (sp_swing_is_trained(swing))
    add_training(swing, &sum);
  return sp_accuracy_add_target(arena, sp_dist_shift(accuracy, sum.total), &swing->context, terms);
}
