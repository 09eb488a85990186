/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-blow-context.h"

#include "rules/attack/sp-weapon-traits.h"

static SpDamageTypeSet
types_in_style(const SpEquipped *weapon, SpTraitSet traits)
{
  const SpTrait style = weapon->style;

  if (style == SP_TRAIT_NONE || !SP_HAS(traits, style))
    return weapon->types;
  if (weapon->record->style_types[style])
    return weapon->record->style_types[style];
  if (style == SP_TRAIT_HEW && SP_HAS(weapon->types, SP_DAMAGE_TYPE_SLASH))
    return weapon->types & ~SP_BIT(SP_DAMAGE_TYPE_PIERCE);
  return weapon->types;
}

static bool
is_streaming(const SpBlowContext *self)
{
  return sp_context_is_streaming(self) && !self->weapon->lit_saber;
}

SpBlowContext
sp_blow_context(SpScene scene, const SpSituation *situation, SpBlowKind kind)
{
  return (SpBlowContext){scene.holder, scene.foe, situation, scene, kind};
}

void
sp_context_arm(SpBlowContext *self, const SpEquipped *weapon, SpTraitSet traits, SpRank rank)
{
  self->source = self->weapon = weapon;
  self->traits = traits;
  self->trait_rank = rank;
  self->types = types_in_style(weapon, traits) |
                (weapon->added_types & ~SP_BIT(SP_DAMAGE_TYPE_PIERCE)) |
                SP_BIT_IF(is_streaming(self), SP_DAMAGE_TYPE_SLASH);
  self->scene.facts |= SP_BIT_IF(SP_HAS(traits, SP_TRAIT_FOCUS_FIRE), SP_FACT_FOCUSING);
}

double
sp_context_grip(const SpBlowContext *self)
{
  const SpPower *own = sp_powers_last(self->weapon, SP_EFFECT_GRIP, &self->scene);

  if (own)
    return sp_power_amount(own, self->weapon, 0);
  if (sp_context_is(self, SP_FACT_SHIELD) || sp_context_is(self, SP_FACT_TWO_WEAPONS))
    return 1;
  if (sp_weapon_needs_both_hands(self->weapon, self->attacker) ||
      sp_context_has_tag(self, SP_TAG_FULL_GRIP))
    return 2;
  if (sp_context_has_tag(self, SP_TAG_SPEAR) || sp_context_has_tag(self, SP_TAG_HAND_AND_A_HALF))
    return 1.5;
  return 1;
}

double
sp_context_trait_chance(const SpBlowContext *self, SpTrait trait)
{
  if (!SP_HAS(self->traits, trait) ||
      !sp_trait_can_act(self->weapon, &self->scene, self->situation, trait))
    return 0;
  return sp_trait_rate(self->weapon, &self->scene, trait, self->trait_rank,
                       self->situation->spell_recency);
}
