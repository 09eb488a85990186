/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-power-damage.h"

#include "rules/attack/sp-save.h"

enum {
  LAST_MAGICBANE_ROLL = 8,
  MERCY_INSIGHT = 50,
};

static const SpShare WHOLE_BASE = {1, 1};

static SpOnHits
ways_new(SpArena *arena, int length)
{
  const SpOnHits ways = {sp_arena_new(arena, SpOnHit, length), length};

  for (int i = 0; i < length; i++)
    ways.items[i] = sp_on_hit_nothing();
  return ways;
}

static SpDice
dice_of(const SpStrike *strike, const SpAmount *amount)
{
  if (amount->saber_dice != SP_SABER_DICE_NONE)
    return (SpDice){amount->saber_dice == SP_SABER_DICE_ALL ? strike->weapon_dice.count : 1,
                    strike->weapon_dice.sides};
  return (SpDice){amount->dice.count,
                  amount->dice.sides + amount->sides_per_enchantment * strike->item->enchantment};
}

static void
add_extra(const SpStrike *strike, const SpPower *power, SpOnHit *way)
{
  const SpAmount *amount = &power->amount;
  SpExtra extra = {sp_dist_constant(
      sp_power_amount(power, strike->item, 0) - amount->times * sp_share_of(amount->share, 0) +
      amount->per_mastery * MAX(0, strike->context->skills_at_expert - 1))};

  sp_extra_add_share(&extra, amount->share, amount->times);
  sp_extra_add_roll(&extra, strike->arena, dice_of(strike, amount), amount->times);
  if (power->apart)
    way->apart = extra.dice;
  else
    *(power->reducible ? &way->reducible : &way->unreducible) = extra;
}

static void
add_mercy(const SpCombatant *attacker, SpExtra *extra)
{
  const int insight = attacker->insight;

  sp_extra_add_share(extra, (SpShare){MIN(insight, MERCY_INSIGHT), MERCY_INSIGHT}, insight > 0);
  extra->dice = sp_dist_constant(
      CLAMP((insight - MERCY_INSIGHT / 2) / 2, 0, attacker->attributes[SP_ATTRIBUTE_CHA]));
}

/* The highest roll that scares; half of it cancels. Enchantment makes both rarer. */
static int
scaring_roll(const SpEquipped *item)
{
  return 4 >> CLAMP(item->enchantment / 3, 0, 3);
}

static int
magicbane_roll(const SpStrike *strike, const SpPower *power)
{
  return strike->scene->roll -
         (SP_HAS(strike->scene->facts, SP_FACT_APPLIES) ? 0 : power->resisted_shift);
}

static SpDist
magicbane_damage(const SpStrike *strike, const SpPower *power)
{
  const bool applies = SP_HAS(strike->scene->facts, SP_FACT_APPLIES);
  const SpDice dice = applies ? power->amount.dice : power->resisted_dice;
  const int odds = applies ? 11 : 7;
  const int times = 1 + (magicbane_roll(strike, power) <= scaring_roll(strike->item)) +
                    sp_magicbane_cancels(strike, power);

  if (strike->scene->roll > LAST_MAGICBANE_ROLL)
    return sp_dist_constant(0);

  const SpDist sure = sp_dist_dice(strike->arena, (SpDice){times * dice.count, dice.sides});

  return sp_dist_mix(strike->arena, sure, sp_dist_add_dice(strike->arena, sure, dice),
                     (double)MAX(0, odds - 1 - MAX(0, strike->item->enchantment)) / odds);
}

static SpCut
cut_of(const SpBlowContext *context, const SpPower *power)
{
  /* Gloves cut by their own types, and not by the hand's. */
  const SpDamageTypeSet types = context->weapon ? context->types : context->source->added_types;
  const bool pierces = SP_HAS(types, SP_DAMAGE_TYPE_PIERCE);

  if (power->cut != SP_CUT_BY_DAMAGE_TYPE)
    return power->cut;
  if (SP_HAS(types, SP_DAMAGE_TYPE_SLASH))
    return pierces ? SP_CUT_BEHEAD : SP_CUT_BISECT;
  return pierces ? SP_CUT_PIERCE : SP_CUT_SMASH;
}

static void
add_vorpal(SpArena *arena, const SpBlowContext *context, const SpPower *power, SpOnHit *on_hit)
{
  const bool *tags = context->target->tags;
  const SpCut cut = cut_of(context, power);

  if (cut == SP_CUT_BEHEAD) {
    on_hit->harmless = tags[SP_MONSTER_TAG_NO_HEAD];
    if (on_hit->harmless || tags[SP_MONSTER_TAG_NONCORPOREAL] || tags[SP_MONSTER_TAG_AMORPHOUS])
      return;
  }
  if ((cut == SP_CUT_BISECT && tags[SP_MONSTER_TAG_BIG]) ||
      (cut == SP_CUT_PIERCE &&
       (tags[SP_MONSTER_TAG_NO_BLOOD] || tags[SP_MONSTER_TAG_NO_ANATOMY]))) {
    sp_extra_add_share(&on_hit->reducible, WHOLE_BASE, 1);
    return;
  }
  sp_extra_add_share(&on_hit->reducible, WHOLE_BASE, 20 * power->amount.times);
  sp_extra_add_roll(&on_hit->reducible, arena, (SpDice){8, 20}, power->amount.times);
}

static SpOnHits
pick(const SpStrike *strike, const SpPower *power)
{
  SpOnHits ways = ways_new(strike->arena, (int)power->n_options);
  int total = 0;

  for (guint i = 0; i < power->n_options; i++)
    total += power->options[i].weight;
  for (guint i = 0; i < power->n_options; i++) {
    const SpPowers *powers = &power->options[i].powers;
    SpOnHits option = {&ways.items[i], 1};

    for (guint j = 0; j < powers->length; j++)
      if (sp_condition_holds(&powers->items[j].when, strike->item, strike->scene))
        option = sp_on_hits_join(strike->arena, option, sp_power_damage(strike, &powers->items[j]));
    g_assert(option.length == 1);
    ways.items[i].chance = (double)power->options[i].weight / total;
  }
  return ways;
}

SpOnHits
sp_power_damage(const SpStrike *strike, const SpPower *power)
{
  const SpBlowContext *context = strike->context;
  SpArena *arena = strike->arena;

  if (power->effect == SP_EFFECT_PICK)
    return pick(strike, power);

  const SpOnHits ways = ways_new(arena, power->chance < 1 ? 2 : 1);
  SpOnHit *way = &ways.items[0];

  ways.items[ways.length - 1].chance = 1 - power->chance;
  way->chance = power->chance;
  switch (power->effect) {
  case SP_EFFECT_EXTRA:
    add_extra(strike, power, way);
    break;
  case SP_EFFECT_DRAIN:
    sp_extra_add_roll(&way->unreducible, arena, (SpDice){1, context->target->hit_die}, 1);
    sp_extra_add_share(&way->reducible, WHOLE_BASE, power->surges ? -1 : 0);
    break;
  case SP_EFFECT_BLAST:
    way->apart = sp_blast_damage(arena, context, (SpDice){6, 6}, power->type,
                                 sp_save_power(context, SP_SAVE_SPELL));
    break;
  case SP_EFFECT_BOLT:
    way->apart = sp_bolt_damage(arena, context);
    break;
  case SP_EFFECT_MERCY:
    add_mercy(context->attacker, &way->unreducible);
    break;
  case SP_EFFECT_MAGICBANE:
    way->unreducible.dice = magicbane_damage(strike, power);
    break;
  case SP_EFFECT_VORPAL:
    add_vorpal(arena, context, power, way);
    break;
  default:
    g_return_val_if_reached(ways);
  }
  return ways;
}

bool
sp_magicbane_cancels(const SpStrike *strike, const SpPower *power)
{
  return magicbane_roll(strike, power) <= scaring_roll(strike->item) / 2;
}

guint32
sp_magicbane_thresholds(const SpEquipped *item, const SpPower *power)
{
  const guint32 rolls = SP_BIT(scaring_roll(item) + 1) | SP_BIT(scaring_roll(item) / 2 + 1);

  return rolls | rolls << power->resisted_shift | SP_BIT(LAST_MAGICBANE_ROLL + 1);
}
