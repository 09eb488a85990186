/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-traits.h"

#define TRAIT(name) SP_BIT(SP_TRAIT_##name)

/* What a trait turns into on a weapon of a size in a range. */
static const struct {
  SpTrait trait;
  SpSize from;
  SpSize to;
  SpTraitSet becomes;
  SpTraitSet spike_gains;
} RESIZED[] = {
    {SP_TRAIT_CREATE_OPENING, SP_SIZE_LARGE, SP_SIZE_GIGANTIC, TRAIT(STOP_THRUST), TRAIT(LUNGE)},
    {SP_TRAIT_QUICK, SP_SIZE_LARGE, SP_SIZE_LARGE, TRAIT(CREATE_OPENING)},
    {SP_TRAIT_QUICK, SP_SIZE_HUGE, SP_SIZE_GIGANTIC, TRAIT(STOP_THRUST), TRAIT(LUNGE)},
    {SP_TRAIT_SECOND, SP_SIZE_LARGE, SP_SIZE_GIGANTIC},
    {SP_TRAIT_CLEAVE, SP_SIZE_TINY, SP_SIZE_SMALL, TRAIT(GRAZE)},
    {SP_TRAIT_KNOCK_BACK_CHARGE, SP_SIZE_TINY, SP_SIZE_SMALL},
    {SP_TRAIT_KNOCK_BACK, SP_SIZE_TINY, SP_SIZE_TINY},
    {SP_TRAIT_STOP_THRUST, SP_SIZE_TINY, SP_SIZE_TINY, TRAIT(CREATE_OPENING)},
    {SP_TRAIT_LUNGE, SP_SIZE_TINY, SP_SIZE_TINY, TRAIT(QUICK)},
    {SP_TRAIT_HEW, SP_SIZE_TINY, SP_SIZE_TINY, TRAIT(FOCUS_FIRE)},
    {SP_TRAIT_FELL, SP_SIZE_TINY, SP_SIZE_TINY, TRAIT(FOCUS_FIRE)},
};

static const struct {
  double skilled;
  double expert;
} RATES[SP_N_TRAITS] = {
    [SP_TRAIT_FELL] = {0.1, 1},
    [SP_TRAIT_FOCUS_FIRE] = {0.2, 1},
    [SP_TRAIT_HEW] = {0.1, 1},
    [SP_TRAIT_KNOCK_BACK] = {0.05, 0.2},
    [SP_TRAIT_STUNNING_STRIKE] = {0.1, 0.5},
    [SP_TRAIT_BLEED] = {0.1, 0.5},
    [SP_TRAIT_CREATE_OPENING] = {0.1, 1},
    [SP_TRAIT_GRAZE] = {1, 1},
    [SP_TRAIT_LONG_SLASH] = {1, 1},
    [SP_TRAIT_PENETRATE_ARMOR] = {1, 1},
    [SP_TRAIT_PUNCTURE] = {1, 1},
    [SP_TRAIT_QUICK] = {1, 1},
    [SP_TRAIT_BLADEDANCE] = {1, 1},
    [SP_TRAIT_BLADESONG] = {1, 1},
    [SP_TRAIT_BRACED] = {0.1, 1},
    [SP_TRAIT_STOP_THRUST] = {0.1, 1},
    [SP_TRAIT_CLEAVE] = {0.25, 1},
    [SP_TRAIT_SECOND] = {0.25, 1},
    [SP_TRAIT_LUNGE] = {0.5, 1},
    [SP_TRAIT_KNOCK_BACK_CHARGE] = {0.5, 1},
};

static SpTraitSet
traits_at_size(const SpItemType *type, SpSize size)
{
  const bool spike = type->base->types == SP_BIT(SP_DAMAGE_TYPE_PIERCE);
  SpTraitSet lost = 0;
  SpTraitSet gained = 0;

  if (type->has_traits_by_size)
    return type->traits_by_size[size];
  for (guint i = 0; size != SP_SIZE_MEDIUM && i < G_N_ELEMENTS(RESIZED); i++) {
    if (SP_HAS(type->traits, RESIZED[i].trait) && size >= RESIZED[i].from &&
        size <= RESIZED[i].to) {
      lost |= SP_BIT(RESIZED[i].trait);
      gained |= RESIZED[i].becomes | (spike ? RESIZED[i].spike_gains : 0);
    }
  }
  return (type->traits & ~lost) | gained;
}

static double
skilled_bladesong_rate(const SpHero *hero, int recency)
{
  if (hero->role->tags[SP_ROLE_TAG_ELVEN_GRACE])
    return recency <= 1 ? 5.0 / 6 : 1;
  if (recency >= 12)
    return 1;
  return recency >= 10 ? 0 : 1 - 1.0 / (11 - MAX(recency, 1));
}

SpTraitSet
sp_traits_of_weapon(const SpHero *hero, SpForm stance, const SpItem *weapon)
{
  const SpItemType *type = sp_item_current_type(weapon);
  const bool focusing = weapon->style == SP_TRAIT_FOCUS_FIRE;
  SpTraitSet traits = traits_at_size(type, sp_item_size(weapon, hero->role->size));

  if (focusing && type->tags[SP_TAG_FOCUS_FIRE_DROPS_TRAITS])
    traits &= SP_STYLES;
  if (type->skill == SP_SKILL_LANCE && !hero->role->tags[SP_ROLE_TAG_JOUSTS])
    traits = 0;
  if (type->tags[SP_TAG_MAKASHI] && stance == SP_FORM_MAKASHI &&
      !sp_rule_set_follows_wiki(hero->rules, SP_DIFFERENCE_MAKASHI_TRAITS))
    traits |= TRAIT(LUNGE) | TRAIT(STOP_THRUST);
  for (SpTrait style = 0; style < SP_N_STYLES; style++)
    if (SP_HAS(traits, style))
      traits |= type->implied_traits[style];
  return traits | (focusing ? type->focus_fire_traits : 0) | type->extra_traits;
}

SpRank
sp_traits_rank(const SpHero *hero, const SpItem *weapon)
{
  const SpRank rank = sp_hero_rank(hero, sp_hero_weapon_skill(hero, weapon));

  if (rank < SP_RANK_SKILLED ||
      (sp_item_has_tag(weapon, SP_TAG_LIGHTSABER) && !sp_item_is_lit_saber(weapon)))
    return SP_RANK_RESTRICTED;
  return MIN(rank, SP_RANK_EXPERT);
}

SpTraitSet
sp_traits_in_effect(const SpHero *hero, SpForm stance, const SpItem *weapon)
{
  if (!weapon || sp_traits_rank(hero, weapon) < SP_RANK_SKILLED)
    return 0;

  const SpTraitSet chosen = weapon->style == SP_TRAIT_NONE ? 0 : SP_BIT(weapon->style);

  return sp_traits_of_weapon(hero, stance, weapon) & (~SP_STYLES | chosen);
}

double
sp_trait_rate(const SpHero *hero, const SpItem *weapon, SpTrait trait, SpRank rank,
              int spell_recency)
{
  const double rate = rank >= SP_RANK_EXPERT ? RATES[trait].expert : RATES[trait].skilled;

  if (trait == SP_TRAIT_BLADESONG && rank < SP_RANK_EXPERT)
    return skilled_bladesong_rate(hero, spell_recency);
  return trait == SP_TRAIT_BLEED && weapon->type->tags[SP_TAG_DEEP_BLEED] ? 2 * rate : rate;
}

bool
sp_trait_can_act(const SpHero *hero, const SpSituation *situation, SpSlot hand, SpTrait trait)
{
  const bool *target = hero->build->target.monster->tags;

  switch (trait) {
  case SP_TRAIT_FELL:
  case SP_TRAIT_HEW:
    return hand == SP_SLOT_WEAPON && !sp_hero_gear(hero, SP_SLOT_OFFHAND);
  case SP_TRAIT_BLEED:
    return !target[SP_MONSTER_TAG_NO_BLOOD];
  case SP_TRAIT_CREATE_OPENING:
    return !target[SP_MONSTER_TAG_NO_ANATOMY];
  case SP_TRAIT_BLADEDANCE:
    return situation->moved;
  case SP_TRAIT_BLADESONG:
    return situation->spell_recency > 0;
  case SP_TRAIT_BRACED:
    return situation->target_attacked;
  case SP_TRAIT_STOP_THRUST:
    return situation->target_approached && !situation->flat_footed;
  case SP_TRAIT_CLEAVE:
    return hero->build->gear[hand].style != SP_TRAIT_HEW;
  case SP_TRAIT_SECOND:
    return hand == SP_SLOT_OFFHAND;
  case SP_TRAIT_LUNGE:
    return hand == SP_SLOT_WEAPON;
  case SP_TRAIT_KNOCK_BACK_CHARGE:
    return hand == SP_SLOT_WEAPON && hero->build->gear[hand].style == SP_TRAIT_KNOCK_BACK;
  default:
    return true;
  }
}
