/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-specials.h"

#include "rules/character/sp-armor.h"
#include "rules/character/sp-form-effects.h"

#include <glib/gi18n.h>
#include <math.h>

/* A factor for AC or DR applies once for each so many points. */
#define POINTS_PER_AMOUNT 10.0

static double
weigh(const SpFactor *factor, const SpShelter *shelter)
{
  switch (factor->kind) {
  case SP_FACTOR_KIND_PROPERTY:
    return sp_properties_has(shelter->guards.properties, factor->word) ? factor->factor : 1;
  case SP_FACTOR_KIND_GUARD:
    return sp_guards_has(&shelter->guards, factor->word) ? factor->factor : 1;
  case SP_FACTOR_KIND_RACE:
    return factor->id == shelter->race ? factor->factor : 1;
  case SP_FACTOR_KIND_DR:
    return factor->factor > 0 ? pow(factor->factor, shelter->dr) : shelter->dr <= 0;
  case SP_FACTOR_KIND_AC:
    return pow(factor->factor, shelter->ac);
  }
  g_assert_not_reached();
}

static double
weigh_all(SpFactors factors, const SpShelter *shelter)
{
  double product = 1;

  for (guint i = 0; i < factors.length; i++)
    product *= weigh(&factors.items[i], shelter);
  return product;
}

static double
rate_with(const SpSpecialComponent *component, const SpShelter *shelter, double spell_factor)
{
  return component->rate * weigh_all(component->factors, shelter) *
         (component->effect->kind == SP_SPECIAL_KIND_SPELL ? spell_factor : 1) *
         (component->effect->missile ? 1 - shelter->burn_chance : 1);
}

SpShelter
sp_shelter(const SpHero *hero, const SpFormStatus *status, const SpProtection *protection)
{
  SpShelter self = {
      .guards = sp_hero_guards(hero, status),
      .race = hero->role->race,
      .ac = MAX(0, (SP_BARE_AC - sp_protection_ac(protection)) / POINTS_PER_AMOUNT),
      .burn_chance = sp_form_burn_chance(hero, status),
  };
  int dr[SP_N_BODY_PARTS];

  sp_protection_dr(&hero->build->character, protection, protection->listed_dr, dr);
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++)
    self.dr += dr[part] / (SP_N_BODY_PARTS * POINTS_PER_AMOUNT);
  return self;
}

double
sp_special_rate(const SpSpecialAttacks *attacks, const SpSpecialComponent *component,
                const SpShelter *shelter)
{
  return rate_with(component, shelter, weigh_all(attacks->spell_factors, shelter));
}

double
sp_specials_per_round(const SpSpecialAttacks *attacks, const SpShelter *shelter,
                      SpHazardChances *hazards, SpTerms *terms)
{
  if (!attacks)
    return 0;

  const double spell_factor = weigh_all(attacks->spell_factors, shelter);
  double damage = 0;

  for (guint i = 0; i < attacks->n_components; i++) {
    const SpSpecialComponent *component = &attacks->components[i];
    const SpHazard hazard = component->effect->hazard;

    if (hazard == SP_HAZARD_NONE) {
      const double rate = rate_with(component, shelter, spell_factor);

      damage += rate * component->mean;
      /* Translators: a spell or gaze, how often a round it strikes, and its damage. */
      sp_terms_note(terms, rate * component->mean, _("Its %s: %.2g × %.3g"),
                    component->effect->name, rate, component->mean);
    } else if (hazards) {
      hazards->listed |= SP_HAZARD_BIT(hazard);
      hazards->chances[hazard] =
          MIN(1, hazards->chances[hazard] + rate_with(component, shelter, spell_factor));
    }
  }
  return damage;
}
