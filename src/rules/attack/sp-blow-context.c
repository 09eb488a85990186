/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-blow-context.h"

#include "rules/character/sp-traits.h"

static SpDamageTypeSet
weapon_types(const SpBlowContext *self)
{
  const SpTrait style = self->weapon->style;
  const SpDamageTypeSet types = self->unlit_saber ? self->type->unlit_types : self->type->types;

  if (style == SP_TRAIT_NONE || !SP_HAS(self->traits, style))
    return types;
  if (self->type->style_types[style])
    return self->type->style_types[style];
  if (style == SP_TRAIT_HEW && SP_HAS(types, SP_DAMAGE_TYPE_SLASH))
    return types & ~SP_BIT(SP_DAMAGE_TYPE_PIERCE);
  return types;
}

SpBlowContext
sp_blow_context(const SpHero *hero, const SpFormStatus *status, const SpOccasion *occasion,
                SpBlowKind kind, SpSlot hand)
{
  SpBlowContext self = {
      .hero = hero,
      .status = status,
      .occasion = occasion,
      .target = hero->build->target.monster,
      .kind = kind,
      .hand = hand,
      .alone = hand == SP_SLOT_WEAPON && !sp_hero_gear(hero, SP_SLOT_OFFHAND),
  };

  if (kind == SP_BLOW_WEAPON) {
    self.source = self.weapon = &hero->build->gear[hand];
    self.type = sp_item_current_type(self.weapon);
    self.lit_saber = sp_item_is_lit_saber(self.weapon);
    self.unlit_saber = self.type->tags[SP_TAG_LIGHTSABER] && !self.lit_saber;
    self.phases = self.type->tags[SP_TAG_PHASING];
    self.traits =
        sp_traits_in_effect(hero, status->stance, self.weapon) & ~occasion->without_traits;
    self.trait_rank = sp_traits_rank(hero, self.weapon);
    self.types = weapon_types(&self);
  } else if (kind == SP_BLOW_PUNCH) {
    self.source = sp_hero_gear(hero, SP_SLOT_GLOVES);
    self.types = SP_BIT(SP_DAMAGE_TYPE_BLUNT) | (self.source ? self.source->type->punch_types : 0) |
                 (hero->role->tags[SP_ROLE_TAG_CLAWS] ? SP_BIT(SP_DAMAGE_TYPE_SLASH) : 0);
  }
  return self;
}

double
sp_context_grip(const SpBlowContext *self)
{
  const SpHero *hero = self->hero;

  if (sp_context_has_tag(self, SP_TAG_ALWAYS_FULL_GRIP))
    return 2;
  if (sp_hero_gear(hero, SP_SLOT_SHIELD) || sp_hero_gear(hero, SP_SLOT_OFFHAND))
    return 1;
  if (sp_hero_needs_both_hands(hero, self->weapon) || sp_context_has_tag(self, SP_TAG_FULL_GRIP) ||
      sp_hero_weapon_skill(hero, self->weapon) == SP_SKILL_QUARTERSTAFF)
    return 2;
  if (sp_context_has_tag(self, SP_TAG_SPEAR) || sp_context_has_tag(self, SP_TAG_HAND_AND_A_HALF))
    return 1.5;
  return 1;
}

double
sp_context_trait_chance(const SpBlowContext *self, SpTrait trait)
{
  const SpSituation *situation = &self->occasion->situation;

  if (!SP_HAS(self->traits, trait) || !sp_trait_can_act(self->hero, situation, self->hand, trait))
    return 0;
  return sp_trait_rate(self->hero, self->weapon, trait, self->trait_rank, situation->spell_recency);
}
