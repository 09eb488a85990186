/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/gear/sp-scene.h"

/* A monster with no alignment counts as chaotic. */
static bool
is_aligned(const SpCombatant *foe, SpAlignment alignment)
{
  return foe->alignment == alignment ||
         (foe->alignment == SP_ALIGNMENT_NONE && alignment == SP_ALIGNMENT_CHAOTIC);
}

static bool
keeps_faith(const SpCombatant *holder, SpAlignment alignment)
{
  return holder->alignment == alignment || holder->alignment == SP_ALIGNMENT_VOID ||
         holder->role_tags[SP_ROLE_TAG_ANY_FAITH];
}

static bool
fact_holds(SpFact fact, const SpEquipped *item, const SpScene *scene)
{
  if (fact == SP_FACT_LIVING)
    return scene->foe && !scene->foe->tags[SP_MONSTER_TAG_UNALIVE];
  if (fact == SP_FACT_CROSS_ALIGNED)
    return scene->foe && scene->foe->alignment != item->record->alignment;
  return SP_HAS(item->facts | scene->facts, fact);
}

static bool
word_holds(const SpWord *word, const SpEquipped *item, const SpScene *scene)
{
  const SpCombatant *foe = scene->foe;

  switch (word->kind) {
  case SP_WORD_KIND_FACT:
    return fact_holds(word->value, item, scene);
  case SP_WORD_KIND_TAG:
    return foe && foe->tags[word->value];
  case SP_WORD_KIND_RESISTS:
    return foe && SP_HAS(foe->resists, word->value);
  case SP_WORD_KIND_VULNERABLE:
    return foe && SP_HAS(foe->vulnerable, word->value);
  case SP_WORD_KIND_HATES:
    return foe && SP_HAS(foe->hates, word->value);
  case SP_WORD_KIND_IS:
    return foe && is_aligned(foe, word->value);
  case SP_WORD_KIND_YOU:
    return scene->holder && scene->holder->role_tags[word->value];
  case SP_WORD_KIND_HAVE:
    return scene->holder && sp_properties_has(scene->holder->properties, word->value);
  case SP_WORD_KIND_FAITH:
    return scene->holder && keeps_faith(scene->holder, word->value);
  case SP_WORD_KIND_MATERIAL:
    return item->material && item->material->id == word->id;
  case SP_WORD_KIND_OFFHAND:
    return scene->offhand && scene->offhand->record->id == word->id;
  }
  g_assert_not_reached();
}

static guint
count_holding(SpWords words, const SpEquipped *item, const SpScene *scene)
{
  guint count = 0;

  for (guint i = 0; i < words.length; i++)
    count += word_holds(&words.items[i], item, scene);
  return count;
}

static int
read_gauge(SpGauge gauge, const SpEquipped *item, const SpScene *scene)
{
  switch (gauge) {
  case SP_GAUGE_ROLL:
    return scene->roll;
  case SP_GAUGE_ENCHANTMENT:
    return item->enchantment;
  case SP_GAUGE_INSIGHT:
    return scene->holder ? scene->holder->insight : 0;
  case SP_GAUGE_SANITY:
    return scene->holder ? scene->holder->sanity : 0;
  case SP_GAUGE_HEALTH:
    return scene->holder ? scene->holder->health : 0;
  case SP_GAUGE_LEVEL:
    return scene->holder ? scene->holder->level : 0;
  }
  g_assert_not_reached();
}

bool
sp_condition_holds(const SpCondition *condition, const SpEquipped *item, const SpScene *scene)
{
  for (SpGauge gauge = 0; condition->gauges && gauge < SP_N_GAUGES; gauge++) {
    const int value = read_gauge(gauge, item, scene);

    if (SP_HAS(condition->gauges, gauge) &&
        (value < condition->ranges[gauge][0] || value > condition->ranges[gauge][1]))
      return false;
  }
  return count_holding(condition->needs, item, scene) == condition->needs.length &&
         (condition->any.length == 0 || count_holding(condition->any, item, scene) > 0) &&
         count_holding(condition->unless, item, scene) == 0;
}

const SpPower *
sp_power_next(const SpEquipped *item, SpEffect effect, const SpScene *scene, const SpPower *after)
{
  for (guint list = 0; list <= item->n_addons; list++) {
    const SpPowers *powers = list < item->n_addons ? &item->addons[list]->powers : &item->powers;

    for (guint i = 0; sp_powers_have(powers, effect) && i < powers->length; i++) {
      const SpPower *power = &powers->items[i];

      if (!after && power->effect == effect && sp_condition_holds(&power->when, item, scene))
        return power;
      after = power == after ? NULL : after;
    }
  }
  return NULL;
}

int
sp_power_amount(const SpPower *power, const SpEquipped *item, int base)
{
  const SpAmount *amount = &power->amount;

  return amount->times *
         (sp_share_of(amount->share, base) + amount->flat +
          (int)(amount->per_enchantment * (item->enchantment + amount->enchantment_offset)));
}
