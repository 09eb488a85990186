/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-speed.h"

#include "catalogue/sp-names.h"
#include "rules/character/sp-form-effects.h"
#include "rules/character/sp-traits.h"
#include "rules/character/sp-worn-terms.h"

#include <glib/gi18n.h>

enum {
  BURST = 6,
};

static bool
is_airborne(const SpHero *hero)
{
  return sp_hero_has(hero, SP_PROPERTY_FLYING) || sp_hero_has(hero, SP_PROPERTY_LEVITATION);
}

static bool
has_fast_weapon(const SpHero *hero)
{
  const SpScene scene = sp_hero_scene(hero, SP_SLOT_WEAPON);
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);
  SpEquipped gloves;
  const SpEquipped *striker =
      weapon ? weapon : sp_equip(&gloves, hero->worn.influence.gloves, hero->you.size);

  return (striker && striker->material->mercurial && sp_mercurial_tier(hero->level) >= 1) ||
         sp_powers_last(weapon, SP_EFFECT_FAST, &scene);
}

static bool
is_quick(const SpHero *hero, const SpFormStatus *status, const SpEquipped *weapon)
{
  return SP_HAS(sp_traits_in_effect(hero, status->stance, weapon), SP_TRAIT_QUICK);
}

static double
mean_of(SpSpeedRoll roll)
{
  return roll.low + roll.high_chance * (roll.high - roll.low);
}

SpSpeedRoll
sp_speed_roll(const SpHero *hero, const SpFormStatus *status, SpTerms *terms)
{
  const SpRamp *hobble = hero->worn.influence.hobble;
  const SpScene scene = sp_hero_scene(hero, SP_SLOT_WEAPON);
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);
  const SpSpeed haste = sp_hero_has(hero, SP_PROPERTY_VERY_FAST) ? SP_SPEED_VERY_FAST
                        : sp_hero_has(hero, SP_PROPERTY_FAST)    ? SP_SPEED_FAST
                                                                 : SP_SPEED_NORMAL;
  const double burst_chance = haste == SP_SPEED_FAST        ? 2.0 / 3
                              : haste == SP_SPEED_VERY_FAST ? 1.0 / 3
                                                            : 0;
  const int steady = haste == SP_SPEED_VERY_FAST ? BURST : 0;
  const SpBreath *breath = sp_hero_grown_breath(hero);
  const SpEncumbrance load = hero->load.encumbrance;
  const int form = sp_form_speed(hero, status);
  SpSum sum = {.terms = terms};

  sp_sum_add(&sum, hero->role->speed, _("Base"));
  sp_sum_add(&sum, breath ? breath->speed : 0, _("Your breath"));
  if (hobble && !is_airborne(hero))
    sp_sum_add(&sum, sp_ramp_at(*hobble, sum.total) - sum.total, "%s",
               sp_hero_worn_name(hero, SP_SLOT_BOOTS));
  if (weapon)
    sp_sum_add(&sum, sp_powers_sum(weapon, SP_EFFECT_SPEED, &scene), "%s", weapon->name);

  const SpSpeedRoll hasted = {sum.total + steady, sum.total + steady + BURST, burst_chance};
  const SpSpeedRoll in_form = {MAX(1, hasted.low + form), MAX(1, hasted.high + form), burst_chance};
  const SpSpeedRoll loaded = {sp_encumbrance_slow(load, in_form.low),
                              sp_encumbrance_slow(load, in_form.high), burst_chance};

  sp_terms_note(terms, mean_of(hasted) - sum.total, "%s", sp_name(SP_TYPE_SPEED, haste));
  sp_terms_note(terms, mean_of(in_form) - mean_of(hasted), "%s", sp_form_name(status->active));
  sp_terms_note(terms, mean_of(loaded) - mean_of(in_form), "%s", sp_encumbrance_name(load));
  return loaded;
}

double
sp_speed(const SpHero *hero, const SpFormStatus *status, SpTerms *terms)
{
  return mean_of(sp_speed_roll(hero, status, terms));
}

int
sp_attack_cost(const SpHero *hero, const SpFormStatus *status, SpTraitSet without_traits,
               SpTerms *terms)
{
  const SpEquipped *weapon = sp_hero_held(hero, SP_SLOT_WEAPON);
  const SpEquipped *offhand = sp_hero_held(hero, SP_SLOT_OFFHAND);
  SpSum sum = {SP_ACTION_COST, terms};

  sp_sum_add(&sum, has_fast_weapon(hero) ? -2 : 0, _("Fast weapon"));
  if (!weapon)
    return sum.total;

  if (!SP_HAS(without_traits, SP_TRAIT_QUICK) && is_quick(hero, status, weapon) &&
      (!offhand || is_quick(hero, status, offhand)))
    sp_sum_add(&sum, sp_traits_rank(hero, weapon) >= SP_RANK_EXPERT ? -4 : -3, _("Quick"));
  if (!offhand && (weapon->tags[SP_TAG_SLOW_ALONE] ||
                   (weapon->tags[SP_TAG_LIGHTSABER] && weapon->second_blade)))
    sp_sum_add(&sum, 3, _("Two blades are slower"));
  if (weapon->tags[SP_TAG_HASTENING]) {
    const bool paired =
        sp_equipped_has_tag(offhand, SP_TAG_HASTENING) && offhand->record != weapon->record;

    sp_sum_add(&sum, paired ? -4 : -3, "%s", weapon->name);
  }
  return sum.total;
}
