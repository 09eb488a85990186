/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/duel/sp-breaking.h"

#include "rules/attack/sp-hit-chance.h"
#include "rules/attack/sp-weapon-traits.h"

enum {
  UNBREAKABLE_ENCHANTMENT = 10,
  HEAVY_BLOW_FACES = 2,
};

/* A skilled blow with both hands on the one weapon. */
static bool
is_heavy_blow(const SpHero *hero, const SpEquipped *weapon)
{
  if (sp_hero_held(hero, SP_SLOT_OFFHAND) || sp_hero_rank_with(hero, weapon) < SP_RANK_SKILLED)
    return false;
  return (sp_weapon_needs_both_hands(weapon, &hero->you) && !weapon->tags[SP_TAG_TOOL]) ||
         (sp_equipped_matches(weapon, hero->role->breaking_weapons) &&
          !sp_hero_wears(hero, SP_WORN_SHIELD));
}

bool
sp_weapon_can_break(const SpItem *weapon)
{
  return weapon->type && !weapon->type->is_artifact &&
         !sp_item_has_tag(weapon, SP_TAG_LIGHTSABER) && !sp_item_material(weapon)->soft &&
         weapon->enchantment < UNBREAKABLE_ENCHANTMENT;
}

int
sp_breaking_faces(const SpHero *hero, SpSlot hand)
{
  const SpEquipped *weapon = sp_hero_held(hero, hand);
  const SpScene scene = sp_hero_scene(hero, hand);
  const SpPower *by_skill = sp_powers_last(weapon, SP_EFFECT_SHATTER_BY_SKILL, &scene);

  if (!weapon)
    return 0;
  if (weapon->lit_saber || sp_powers_last(weapon, SP_EFFECT_SHATTER, &scene))
    return SP_D20;
  if (hand != SP_SLOT_WEAPON)
    return 0;
  if (by_skill)
    return sp_power_amount(by_skill, weapon, 0) + sp_hero_rank_with(hero, weapon);
  return is_heavy_blow(hero, weapon) ? HEAVY_BLOW_FACES + hero->role->breaking_bonus : 0;
}
