/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/gear/sp-weight.h"

enum {
  RELIEF_PER_LEVEL = 5,
};

int
sp_weight_carried(const SpItem *item, const SpCharacter *character)
{
  const int weight = item->type ? sp_item_weight(item, character->role->size) : 0;

  if (weight > 0 && character->role->vitals.light_load)
    return MAX(0, weight - RELIEF_PER_LEVEL * character->level);
  return weight;
}

int
sp_weight_worn(const SpItem *item, const SpCharacter *character)
{
  if (item->type && item->type->vitals.worn_weight)
    return item->type->vitals.worn_weight;
  return sp_weight_carried(item, character);
}
