/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-speed.h"

#include "catalogue/sp-names.h"
#include "rules/character/sp-form-effects.h"
#include "rules/character/sp-traits.h"

#include <glib/gi18n.h>

enum {
  BURST = 6,
};

static bool
is_airborne(const SpHero *hero)
{
  return sp_hero_reached(hero, hero->role->flies_at) ||
         SP_HAS(hero->properties, SP_PROPERTY_FLYING) ||
         SP_HAS(hero->properties, SP_PROPERTY_LEVITATION);
}

static bool
has_fast_weapon(const SpHero *hero)
{
  const SpItem *weapon = sp_hero_gear(hero, SP_SLOT_WEAPON);
  const SpItem *striker = weapon ? weapon : sp_hero_gear(hero, SP_SLOT_GLOVES);

  if (striker && sp_item_material(striker)->mercurial && hero->level >= 10)
    return true;
  return weapon && ((weapon->type->tags[SP_TAG_FAST] && weapon->enchantment >= 2) ||
                    weapon->type->tags[SP_TAG_ALWAYS_FAST] ||
                    sp_item_matches(&hero->build->gear[SP_SLOT_OFFHAND], weapon->type->fast_with));
}

static bool
is_quick(const SpHero *hero, const SpFormStatus *status, const SpItem *weapon)
{
  return SP_HAS(sp_traits_in_effect(hero, status->stance, weapon), SP_TRAIT_QUICK);
}

double
sp_speed(const SpHero *hero, const SpFormStatus *status, SpTerms *terms)
{
  const SpItem *boots = sp_hero_gear(hero, SP_SLOT_BOOTS);
  const SpItem *weapon = sp_hero_gear(hero, SP_SLOT_WEAPON);
  const SpSpeed haste = SP_HAS(hero->properties, SP_PROPERTY_VERY_FAST)
                            ? SP_SPEED_VERY_FAST
                            : hero->build->character.speed;
  const double burst_chance = haste == SP_SPEED_FAST        ? 2.0 / 3
                              : haste == SP_SPEED_VERY_FAST ? 1.0 / 3
                                                            : 0;
  const int steady = haste == SP_SPEED_VERY_FAST ? BURST : 0;
  const int form = sp_form_speed(hero, status);
  SpSum sum = {.terms = terms};

  sp_sum_add(&sum, hero->role->speed, _("Base"));
  if (boots && boots->type->hobble.per && !is_airborne(hero))
    sp_sum_add(&sum, sp_ramp_at(boots->type->hobble, sum.total) - sum.total, "%s",
               boots->type->name);
  if (weapon && sp_hero_reached(hero, weapon->type->haste_level))
    sp_sum_add(&sum, weapon->type->haste_speed, "%s", weapon->type->name);

  const int slow_turn = sum.total + steady;
  const double without_form = slow_turn + burst_chance * BURST;
  const double speed = MAX(1, slow_turn + form) +
                       burst_chance * (MAX(1, slow_turn + BURST + form) - MAX(1, slow_turn + form));

  sp_terms_note(terms, without_form - sum.total, "%s", sp_name(SP_TYPE_SPEED, haste));
  sp_terms_note(terms, speed - without_form, "%s", sp_form_name(status->active));
  return speed;
}

int
sp_attack_cost(const SpHero *hero, const SpFormStatus *status, SpTraitSet without_traits,
               SpTerms *terms)
{
  const SpItem *weapon = sp_hero_gear(hero, SP_SLOT_WEAPON);
  const SpItem *offhand = sp_hero_gear(hero, SP_SLOT_OFFHAND);
  SpSum sum = {SP_ACTION_COST, terms};

  sp_sum_add(&sum, has_fast_weapon(hero) ? -2 : 0, _("Fast weapon"));
  if (!weapon)
    return sum.total;

  const SpItemType *type = weapon->type;

  if (!SP_HAS(without_traits, SP_TRAIT_QUICK) && is_quick(hero, status, weapon) &&
      (!offhand || is_quick(hero, status, offhand)))
    sp_sum_add(&sum, sp_traits_rank(hero, weapon) >= SP_RANK_EXPERT ? -4 : -3, _("Quick"));
  if (!offhand &&
      (type->tags[SP_TAG_SLOW_ALONE] || (type->tags[SP_TAG_LIGHTSABER] && weapon->second_blade)))
    sp_sum_add(&sum, 3, _("Two blades are slower"));
  if (SP_HAS(type->effects, SP_EFFECT_HASTE)) {
    const bool paired =
        offhand && offhand->type != type && SP_HAS(offhand->type->effects, SP_EFFECT_HASTE);

    sp_sum_add(&sum, paired ? -4 : -3, "%s", type->name);
  }
  return sum.total;
}
