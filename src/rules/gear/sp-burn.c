/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/gear/sp-burn.h"

enum {
  USUAL_ALIGNMENT_RECORD = 10,
};

static void
add_dice(SpBurn *self, int count, int sides)
{
  g_assert(self->n_dice < SP_MAX_BURN_ROWS);
  self->dice[self->n_dice++] = (SpDice){count, sides};
}

static void
add_power(SpBurn *self, const SpPower *power, const SpEquipped *item)
{
  add_dice(self, power->amount.dice.count, power->amount.dice.sides);
  self->flat += sp_power_amount(power, item, 0);
}

/* The power that replaces the usual dice for a hate, or NULL. */
static const SpPower *
own_row(const SpEquipped *item, const SpScene *scene, SpHate hate)
{
  const SpPower *row = NULL;

  SP_FOR_POWERS (power, item, SP_EFFECT_SEAR_INSTEAD, scene)
    row = power->hate == hate ? power : row;
  return row;
}

static void
add_row(SpBurn *self, const SpPower *own, const SpEquipped *item, SpDice usual)
{
  if (own)
    add_power(self, own, item);
  else
    add_dice(self, usual.count, usual.sides);
}

static int
righteous_sides(const SpEquipped *item, int sides)
{
  return item->tags[SP_TAG_SELF_RIGHTEOUS] ? 5 * sides / 2 : sides;
}

static void
add_holy(SpBurn *self, const SpEquipped *item, const SpScene *scene, const SpMaterial *material)
{
  const SpPower *own = own_row(item, scene, SP_HATE_HOLY);
  const SpDice dice = own ? own->amount.dice : (SpDice){1, 4};
  const int sides = MAX(dice.sides, material ? material->holy_sides : 0);

  add_dice(self, dice.count,
           righteous_sides(item, sides + (item->tags[SP_TAG_SILVERKNIGHT] ? 3 : 0)));
}

static void
add_chaos(SpBurn *self, const SpScene *scene)
{
  const SpCombatant *holder = scene->holder;
  int sides = MIN(MIN(scene->foe->chaos_sides, holder->level), USUAL_ALIGNMENT_RECORD);

  if (holder->alignment != SP_ALIGNMENT_CHAOTIC && holder->alignment != SP_ALIGNMENT_VOID)
    return;
  for (SpAttribute attribute = SP_ATTRIBUTE_INT; attribute <= SP_ATTRIBUTE_CHA; attribute++)
    sides = MIN(sides, holder->attributes[attribute]);
  add_dice(self, 1, sides);
}

static int
law_sides(const bool *target)
{
  return 5 * (target[SP_MONSTER_TAG_MINION] || target[SP_MONSTER_TAG_DEMON] ? 2 : 1) *
         (target[SP_MONSTER_TAG_VERY_CHAOTIC] ? 2 : 1);
}

SpBurn
sp_burn_of(const SpEquipped *item, const SpScene *scene)
{
  const SpCombatant *foe = scene->foe;
  SpBurn self;

  self.n_dice = self.flat = 0;
  if (!item)
    return self;

  const SpMaterial *material = item->lit_saber ? NULL : item->material;
  const SpHateSet seared = item->record->sears | (material ? material->sears : 0) |
                           SP_BIT_IF(material && item->tags[SP_TAG_SILVERED], SP_HATE_SILVER);
  const SpHateSet hated = seared & foe->hates;
  const bool holy = item->buc == SP_BUC_BLESSED || item->tags[SP_TAG_ALWAYS_HOLY];
  const bool unholy = item->buc == SP_BUC_CURSED || item->tags[SP_TAG_ALWAYS_UNHOLY];

  if (SP_HAS(hated, SP_HATE_SILVER))
    add_row(&self, own_row(item, scene, SP_HATE_SILVER), item, (SpDice){1, 20});
  if (SP_HAS(hated, SP_HATE_IRON))
    add_dice(&self, 1, MAX(1, foe->level));
  if (SP_HAS(hated, SP_HATE_UNHOLY))
    add_dice(&self, 2, 9);
  if (SP_HAS(hated, SP_HATE_LAW))
    add_dice(&self, 1, law_sides(foe->tags));
  if (SP_HAS(hated, SP_HATE_CHAOS))
    add_chaos(&self, scene);
  if (holy && SP_HAS(foe->hates, SP_HATE_HOLY))
    add_holy(&self, item, scene, material);
  if (unholy && SP_HAS(foe->hates, SP_HATE_UNHOLY))
    add_row(&self, own_row(item, scene, SP_HATE_UNHOLY), item,
            (SpDice){material ? material->unholy_factor : 1, righteous_sides(item, 9)});
  if (!holy && !unholy && SP_HAS(foe->hates, SP_HATE_UNBLESSED))
    add_row(&self, own_row(item, scene, SP_HATE_UNBLESSED), item, (SpDice){1, 8});
  SP_FOR_POWERS (power, item, SP_EFFECT_SEAR, scene)
    add_power(&self, power, item);
  return self;
}
