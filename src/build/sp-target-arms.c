/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-target-arms.h"

SpTargetArms
sp_build_target_arms(const SpBuild *self)
{
  const SpKit *kit = &self->target.monster->kit;
  SpTargetArms arms = {self->target.weapon, sp_item_of(NULL)};

  if (arms.weapon.type)
    return arms;
  if (self->situation.target_saber)
    arms.weapon = sp_item_of(sp_catalogue_find_item("lightsaber"));
  else if (self->target.geared)
    arms = (SpTargetArms){sp_item_of_kit(&kit->weapon), sp_item_of_kit(&kit->offhand), kit->shield,
                          true};
  return arms;
}

bool
sp_build_target_has_saber(const SpBuild *self)
{
  const SpItemType *kit = self->target.monster->kit.weapon.type;

  if (self->target.weapon.type)
    return sp_item_is_lit_saber(&self->target.weapon);
  return self->situation.target_saber ||
         (self->target.geared && kit && kit->tags[SP_TAG_LIGHTSABER]);
}

SpItem
sp_item_of_kit(const SpKitItem *kit)
{
  SpItem item = sp_item_of(kit->type);

  item.material = kit->material;
  item.size = kit->size;
  item.enchantment = kit->enchantment;
  item.buc = kit->buc;
  item.second_blade = kit->second_blade;
  return item;
}
