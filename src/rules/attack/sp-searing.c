/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-searing.h"

enum {
  MAX_ROWS = 10,
  MULTIPLE_SEARING_DIE = 3,
};

/* The dice of every hate that an item meets. */
typedef struct {
  SpDice dice[MAX_ROWS];
  int n_dice;
  int flat;
} Burn;

static void
add_dice(Burn *burn, int count, int sides)
{
  burn->dice[burn->n_dice++] = (SpDice){count, sides};
}

static void
add_roll(Burn *burn, SpRoll roll, const SpItem *item)
{
  add_dice(burn, roll.dice.count, roll.dice.sides);
  burn->flat += sp_roll_flat(roll, item->enchantment);
}

static int
righteous_sides(const SpItemType *type, int sides)
{
  return type->tags[SP_TAG_SELF_RIGHTEOUS] ? 5 * sides / 2 : sides;
}

static void
add_holy(Burn *burn, const SpItem *item, const SpMaterial *material)
{
  const SpItemType *type = sp_item_current_type(item);
  int sides = MAX(4, MAX(type->holy_sides, material ? material->holy_sides : 0));

  if (type->tags[SP_TAG_SILVERKNIGHT] && type->item_class == SP_ITEM_CLASS_WEAPON)
    sides += 3;
  add_dice(burn, type->holy_dice, righteous_sides(type, sides));
  if (item->buc == SP_BUC_BLESSED)
    add_roll(burn, type->holy_extra, item);
}

static void
add_unholy(Burn *burn, const SpItem *item, const SpMaterial *material)
{
  const SpItemType *type = item->type;
  SpRoll roll = type->unholy;

  if (!type->has_unholy)
    roll.dice = (SpDice){material ? material->unholy_factor : 1, righteous_sides(type, 9)};
  if (type->tags[SP_TAG_CURSE_DOUBLES] && item->buc == SP_BUC_CURSED)
    roll.dice.count *= 2;
  add_roll(burn, roll, item);
}

static int
law_sides(const bool *target)
{
  return 5 * (target[SP_MONSTER_TAG_MINION] || target[SP_MONSTER_TAG_DEMON] ? 2 : 1) *
         (target[SP_MONSTER_TAG_VERY_CHAOTIC] ? 2 : 1);
}

static Burn
burn_of(const SpItem *item, const SpMonster *target)
{
  Burn burn = {0};

  if (!item)
    return burn;

  const SpItemType *type = sp_item_current_type(item);
  const SpMaterial *material = sp_item_is_lit_saber(item) ? NULL : sp_item_material(item);
  const SpHateSet seared = (material ? material->sears : 0) |
                           (material && type->tags[SP_TAG_SILVERED] ? SP_BIT(SP_HATE_SILVER) : 0) |
                           (type->law_extra ? SP_BIT(SP_HATE_LAW) : 0);
  const SpHateSet hated = seared & target->hates;
  const bool holy = item->buc == SP_BUC_BLESSED || type->tags[SP_TAG_ALWAYS_HOLY];
  const bool unholy = item->buc == SP_BUC_CURSED || type->tags[SP_TAG_ALWAYS_UNHOLY];

  if (SP_HAS(hated, SP_HATE_SILVER))
    add_dice(&burn, type->silver_dice, 20);
  if (SP_HAS(hated, SP_HATE_IRON))
    add_dice(&burn, 1, MAX(1, target->level));
  if (SP_HAS(hated, SP_HATE_UNHOLY))
    add_dice(&burn, 2, 9);
  if (SP_HAS(hated, SP_HATE_LAW))
    add_roll(&burn, (SpRoll){{1, law_sides(target->tags)}, type->law_extra}, item);
  if (holy && SP_HAS(target->hates, SP_HATE_HOLY))
    add_holy(&burn, item, material);
  if (unholy && SP_HAS(target->hates, SP_HATE_UNHOLY))
    add_unholy(&burn, item, material);
  if (!holy && !unholy && SP_HAS(target->hates, SP_HATE_UNBLESSED))
    add_dice(&burn, 1, 8);
  if (type->tags[SP_TAG_SEARS_ORCS_AND_DEMONS] &&
      (target->tags[SP_MONSTER_TAG_ORC] || target->tags[SP_MONSTER_TAG_DEMON]))
    add_dice(&burn, 1, 20);
  return burn;
}

static bool
sears(const SpItem *item, const SpMonster *target)
{
  return burn_of(item, target).n_dice > 0;
}

static bool
reaches_fully(const SpItem *item)
{
  const SpItemType *type = item ? sp_item_current_type(item) : NULL;

  return type && (type->tags[SP_TAG_PHASING] || type->tags[SP_TAG_REACHES_INSUBSTANTIAL]);
}

static SpDist
roll_burn(SpArena *arena, const Burn *burn, int times, bool maximal)
{
  SpDist sum = sp_dist_constant(burn->flat);

  for (int i = 0; i < burn->n_dice; i++) {
    const SpDice dice = {times * burn->dice[i].count, burn->dice[i].sides};

    sum =
        maximal ? sp_dist_shift(sum, dice.count * dice.sides) : sp_dist_add_dice(arena, sum, dice);
  }
  return sp_dist_clamp(arena, sum, 0, G_MAXINT);
}

static SpDist
item_damage(SpArena *arena, const SpItem *item, const SpMonster *target)
{
  const Burn burn = burn_of(item, target);
  const int sides = item && item->type->tags[SP_TAG_MULTIPLE_SEARING] ? MULTIPLE_SEARING_DIE : 1;
  SpDist damage = {0};

  if (burn.n_dice == 0)
    return sp_dist_constant(0);
  for (int times = 1; times <= sides; times++)
    damage = sp_dist_accumulate(
        arena, damage, roll_burn(arena, &burn, times, target->tags[SP_MONSTER_TAG_INSUBSTANTIAL]),
        1.0 / sides);
  return damage;
}

SpReach
sp_searing_reach(const SpBlowContext *context)
{
  if (reaches_fully(context->source))
    return SP_REACH_FULL;
  if (sears(context->source, context->target))
    return SP_REACH_BY_SEARING;
  for (SpSlot ring = SP_SLOT_LEFT_RING; ring <= SP_SLOT_RIGHT_RING; ring++)
    if (context->kind == SP_BLOW_PUNCH && sears(sp_hero_gear(context->hero, ring), context->target))
      return SP_REACH_BY_SEARING;
  return SP_REACH_NONE;
}

SpDist
sp_searing_damage(SpArena *arena, const SpBlowContext *context)
{
  const SpHero *hero = context->hero;
  const SpMonster *target = context->target;
  const bool passes_through = target->tags[SP_MONSTER_TAG_INSUBSTANTIAL] &&
                              !reaches_fully(context->source) && !sears(context->source, target);

  if (context->kind != SP_BLOW_PUNCH || (context->source && !passes_through))
    return item_damage(arena, context->source, target);

  const SpDist right = item_damage(arena, sp_hero_gear(hero, SP_SLOT_RIGHT_RING), target);

  if (sp_hero_gear(hero, SP_SLOT_SHIELD) || sp_hero_gear(hero, SP_SLOT_OFFHAND))
    return right;
  return sp_dist_mix(arena, right,
                     item_damage(arena, sp_hero_gear(hero, SP_SLOT_LEFT_RING), target), 0.5);
}

SpDist
sp_poison_damage(SpArena *arena, const SpBlowContext *context)
{
  const SpPoison *poison = context->source ? &context->source->type->poison : NULL;
  const bool resisted = SP_HAS(context->target->resists, SP_DAMAGE_TYPE_POISON);

  if (!poison || poison->deadly == 0 || (resisted && !poison->half_when_resisted))
    return sp_dist_constant(0);

  const SpDist mild = sp_dist_shift(sp_dist_dice(arena, poison->roll.dice), poison->roll.flat);
  const SpDist damage = sp_dist_mix(arena, mild, sp_dist_constant(poison->deadly), 0.1);

  return resisted ? sp_dist_divide(arena, damage, 2) : damage;
}
