/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-traits.h"

#include "rules/attack/sp-weapon-traits.h"

SpTraitSet
sp_traits_of_weapon(const SpHero *hero, SpForm stance, const SpEquipped *weapon)
{
  const bool dueling = weapon->tags[SP_TAG_MAKASHI] && stance == SP_FORM_MAKASHI &&
                       !sp_rule_set_follows_wiki(hero->rules, SP_DIFFERENCE_MAKASHI_TRAITS);

  return sp_weapon_traits(weapon, &hero->you) | SP_BIT_IF(dueling, SP_TRAIT_LUNGE) |
         SP_BIT_IF(dueling, SP_TRAIT_STOP_THRUST);
}

SpRank
sp_traits_rank(const SpHero *hero, const SpEquipped *weapon)
{
  const SpRank rank = sp_hero_rank_with(hero, weapon);

  return rank < SP_RANK_SKILLED || weapon->unlit_saber ? SP_RANK_RESTRICTED
                                                       : MIN(rank, SP_RANK_EXPERT);
}

SpTraitSet
sp_traits_in_effect(const SpHero *hero, SpForm stance, const SpEquipped *weapon)
{
  if (!weapon || sp_traits_rank(hero, weapon) < SP_RANK_SKILLED)
    return 0;

  const SpTraitSet chosen = weapon->style == SP_TRAIT_NONE ? 0 : SP_BIT(weapon->style);

  return sp_traits_of_weapon(hero, stance, weapon) & (~SP_STYLES | chosen);
}
