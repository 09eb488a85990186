/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-charge.h"

#include "rules/character/sp-regeneration.h"

#include <math.h>

enum {
  PER_HIT = 100,
};

SpCharge
sp_saber_charge(const SpHero *hero, const SpFormStatus *status, double hits)
{
  const SpEquipped *saber = sp_hero_held(hero, SP_SLOT_WEAPON);

  if (!saber || !saber->lit_saber)
    return (SpCharge){0};

  const int full = saber->record->vitals.charge;

  if (full == 0 || sp_saber_feeds_on_you(hero))
    return (SpCharge){.is_lit = true, .turns = INFINITY};

  const int blades = saber->second_blade ? 2 : 1;
  const int per_hit = PER_HIT * (status->stance == SP_FORM_MAKASHI ? 1 : blades);

  return (SpCharge){true, blades, per_hit, full / (blades + per_hit * hits)};
}
