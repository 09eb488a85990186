/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/gear/sp-combatant.h"
#include "rules/gear/sp-equipped.h"

/* All that a condition can ask about, beside the item that has it. It borrows what it points to. */
typedef struct {
  /* Who holds or wears the item, and the other side. A condition that asks about one that is NULL
   * does not hold. */
  const SpCombatant *holder;
  const SpCombatant *foe;
  const SpEquipped *offhand;
  SpFactSet facts;
  /* The d20 of the strike, or 0 where there is none. */
  int roll;
} SpScene;

/* The one place where conditions are tested. */
bool sp_condition_holds(const SpCondition *condition, const SpEquipped *item, const SpScene *scene);

/* The first power of @item after @after, which may be NULL, that has the effect and whose condition
 * holds; or NULL. */
const SpPower *sp_power_next(const SpEquipped *item, SpEffect effect, const SpScene *scene,
                             const SpPower *after);

/* Declares @power and loops over the powers that act. @item may be NULL. */
#define SP_FOR_POWERS(power, item, effect, scene)                                                  \
  for (const SpPower *(power) = sp_equipped_has_effect((item), (effect))                           \
                                    ? sp_power_next((item), (effect), (scene), NULL)               \
                                    : NULL;                                                        \
       (power); (power) = sp_power_next((item), (effect), (scene), (power)))

/* A power's amount without its dice, where @base is the number that it works on. */
int sp_power_amount(const SpPower *power, const SpEquipped *item, int base);

/* For effects that add up: the amounts of all that act. */
static inline int
sp_powers_sum(const SpEquipped *item, SpEffect effect, const SpScene *scene)
{
  int sum = 0;

  SP_FOR_POWERS (power, item, effect, scene)
    sum += sp_power_amount(power, item, 0);
  return sum;
}

/* For effects that do not: the last that acts, or NULL. An artifact's wins over its base item's,
 * and that over an addon's. */
static inline const SpPower *
sp_powers_last(const SpEquipped *item, SpEffect effect, const SpScene *scene)
{
  const SpPower *last = NULL;

  SP_FOR_POWERS (power, item, effect, scene)
    last = power;
  return last;
}
