/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-searing.h"

#include "rules/gear/sp-burn.h"

static bool
sears(const SpEquipped *item, const SpBlowContext *context)
{
  return sp_burn_of(item, &context->scene).n_dice > 0 ||
         (sp_equipped_has_tag(item, SP_TAG_REACHES_SILVER_HATERS) &&
          SP_HAS(context->target->hates, SP_HATE_SILVER));
}

/* The game inverts this test for rings: it is a blessed or cursed one that reaches a hater of what
 * is unblessed. */
static bool
ring_reaches(const SpEquipped *ring, const SpBlowContext *context)
{
  SpBlowContext other_hates = *context;
  SpCombatant target = *context->target;

  if (!ring || !SP_HAS(target.hates, SP_HATE_UNBLESSED))
    return sears(ring, context);
  target.hates &= ~SP_BIT(SP_HATE_UNBLESSED);
  other_hates.target = other_hates.scene.foe = &target;
  return ring->buc != SP_BUC_UNCURSED || sears(ring, &other_hates);
}

static bool
reaches_fully(const SpEquipped *item)
{
  return sp_equipped_has_tag(item, SP_TAG_PHASING) ||
         sp_equipped_has_tag(item, SP_TAG_TRUE_STRIKE) ||
         sp_equipped_has_tag(item, SP_TAG_REACHES_INSUBSTANTIAL);
}

static SpDist
roll_burn(SpArena *arena, const SpBurn *burn, int times, bool maximal)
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
item_damage(SpArena *arena, const SpEquipped *item, const SpBlowContext *context)
{
  const SpBurn burn = sp_burn_of(item, &context->scene);
  const bool maximal = context->target->tags[SP_MONSTER_TAG_INSUBSTANTIAL] ||
                       context->target->tags[SP_MONSTER_TAG_SEARED_FULLY];
  SpDist damage = {0};

  if (burn.n_dice == 0)
    return sp_dist_constant(0);

  const SpPower *repeat = sp_powers_last(item, SP_EFFECT_REPEAT_SEARING, &context->scene);
  const SpDist times = repeat ? sp_dist_dice(arena, repeat->amount.dice) : sp_dist_constant(1);

  for (int i = 0; i < times.length; i++)
    damage = sp_dist_accumulate(arena, damage, roll_burn(arena, &burn, times.min + i, maximal),
                                times.p[i]);
  return damage;
}

SpReach
sp_searing_reach(const SpBlowContext *context)
{
  if (reaches_fully(context->source))
    return SP_REACH_FULL;
  return sears(context->source, context) || ring_reaches(context->rings[0], context) ||
                 ring_reaches(context->rings[1], context)
             ? SP_REACH_BY_SEARING
             : SP_REACH_NONE;
}

SpDist
sp_searing_damage(SpArena *arena, const SpBlowContext *context)
{
  const bool passes_through = context->target->tags[SP_MONSTER_TAG_INSUBSTANTIAL] &&
                              !reaches_fully(context->source) && !sears(context->source, context);

  if (context->kind != SP_BLOW_PUNCH || (context->source && !passes_through))
    return item_damage(arena, context->source, context);

  const SpDist right = item_damage(arena, context->rings[1], context);

  if (sp_context_is(context, SP_FACT_SHIELD) || sp_context_is(context, SP_FACT_TWO_WEAPONS))
    return right;
  return sp_dist_mix(arena, right, item_damage(arena, context->rings[0], context), 0.5);
}

SpDist
sp_poison_damage(SpArena *arena, const SpBlowContext *context)
{
  const SpPower *poison = sp_powers_last(context->source, SP_EFFECT_POISON, &context->scene);

  if (!poison)
    poison = sp_powers_last(context->launcher, SP_EFFECT_POISON, &context->scene);
  if (!poison)
    return sp_dist_constant(0);

  const SpDist mild = sp_dist_shift(sp_dist_dice(arena, poison->amount.dice), poison->amount.flat);
  const SpDist damage = sp_dist_mix(arena, mild, sp_dist_constant(poison->deadly), 0.1);

  return poison->halved ? sp_dist_divide(arena, damage, 2) : damage;
}
