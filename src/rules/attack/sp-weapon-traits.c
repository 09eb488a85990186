/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-weapon-traits.h"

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
skilled_bladesong_rate(const SpCombatant *holder, int recency)
{
  if (holder->role_tags[SP_ROLE_TAG_ELVEN_GRACE])
    return recency <= 1 ? 5.0 / 6 : 1;
  if (recency >= 12)
    return 1;
  return recency >= 10 ? 0 : 1 - 1.0 / (11 - MAX(recency, 1));
}

bool
sp_weapon_needs_both_hands(const SpEquipped *weapon, const SpCombatant *holder)
{
  if (!weapon || holder->tags[SP_MONSTER_TAG_ONE_HANDED])
    return false;

  int bulk = (2 * weapon->size + weapon->bulk - SP_SIZE_MEDIUM) / 2;

  /* No size lies between huge and gigantic. */
  if (bulk < SP_SIZE_GIGANTIC)
    bulk = MIN(bulk, SP_SIZE_HUGE);
  return bulk > holder->size + holder->role_tags[SP_ROLE_TAG_BIG_HANDS];
}

SpTraitSet
sp_weapon_traits(const SpEquipped *weapon, const SpCombatant *holder)
{
  const SpItemType *record = weapon->record;
  const bool focusing = weapon->style == SP_TRAIT_FOCUS_FIRE;
  SpTraitSet traits = traits_at_size(record, weapon->size);

  if (focusing && weapon->tags[SP_TAG_FOCUS_FIRE_DROPS_TRAITS])
    traits &= SP_STYLES;
  if (record->skill == SP_SKILL_LANCE && !holder->role_tags[SP_ROLE_TAG_JOUSTS])
    traits = 0;
  for (SpTrait style = 0; style < SP_N_STYLES; style++)
    if (SP_HAS(traits, style))
      traits |= record->implied_traits[style];
  return traits | (focusing ? record->focus_fire_traits : 0) | weapon->extra_traits;
}

double
sp_trait_rate(const SpEquipped *weapon, const SpScene *scene, SpTrait trait, SpRank rank,
              int spell_recency)
{
  const double rate = rank >= SP_RANK_EXPERT ? RATES[trait].expert : RATES[trait].skilled;

  if (trait == SP_TRAIT_BLADESONG && rank < SP_RANK_EXPERT)
    return skilled_bladesong_rate(scene->holder, spell_recency);
  if (trait == SP_TRAIT_BLEED)
    return rate * MAX(1, sp_powers_sum(weapon, SP_EFFECT_BLEED_RATE, scene));
  return rate;
}

bool
sp_trait_can_act(const SpEquipped *weapon, const SpScene *scene, const SpSituation *situation,
                 SpTrait trait)
{
  const bool *target = scene->foe->tags;
  const bool main_hand = SP_HAS(scene->facts, SP_FACT_MAIN_HAND);

  switch (trait) {
  case SP_TRAIT_FELL:
  case SP_TRAIT_HEW:
    return SP_HAS(scene->facts, SP_FACT_ALONE);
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
    return weapon->style != SP_TRAIT_HEW;
  case SP_TRAIT_SECOND:
    return !main_hand;
  case SP_TRAIT_LUNGE:
    return main_hand;
  case SP_TRAIT_KNOCK_BACK_CHARGE:
    return main_hand && weapon->style == SP_TRAIT_KNOCK_BACK;
  default:
    return true;
  }
}
