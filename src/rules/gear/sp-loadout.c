/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/gear/sp-loadout.h"

SpFireMode
sp_launcher_mode(const SpItem *launcher)
{
  const SpRangedRecord *record = &launcher->type->ranged;

  if (record->n_modes == 0)
    return SP_FIRE_MODE_DEFAULT;
  return sp_ranged_record_has_mode(record, launcher->mode) ? launcher->mode : record->modes[0];
}

const SpItemType *
sp_launcher_makes(const SpItem *launcher)
{
  const SpRangedRecord *record = &launcher->type->ranged;

  if (launcher->load && SP_HAS(record->loads, launcher->load->ranged.ammo_class))
    return launcher->load;
  return record->makes ? sp_catalogue_find_item(record->makes) : NULL;
}

SpItem
sp_launcher_make_missile(const SpEquipped *launcher, const SpItemType *type)
{
  SpItem missile = sp_item_of(type);

  missile.enchantment = launcher->enchantment;
  missile.buc = launcher->buc;
  missile.size = launcher->size;
  return missile;
}

SpItem
sp_loadout_ammo(const SpBuild *build)
{
  SpItem ammo = build->gear[SP_SLOT_AMMO];

  if (ammo.type)
    ammo.size = sp_item_size(&ammo, sp_build_default_size(build, SP_SLOT_AMMO));
  return ammo;
}

bool
sp_loadout_fires(const SpBuild *build, SpSlot slot)
{
  const SpItem *launcher = &build->gear[slot];

  if (!sp_item_is_launcher(launcher))
    return false;
  if (launcher->type->ranged.makes || launcher->type->ranged.ray)
    return true;

  const SpItem ammo = sp_loadout_ammo(build);

  return ammo.type && SP_HAS(launcher->type->ranged.fires, ammo.type->ranged.ammo_class) &&
         (launcher->type->tags[SP_TAG_ANY_SIZE] ||
          ammo.size == sp_item_size(launcher, build->character.role->size));
}

SpSlot
sp_loadout_slot(const SpBuild *build, SpSlot hand)
{
  if (!build->gear[SP_SLOT_RANGED_WEAPON].type)
    return hand;
  return hand == SP_SLOT_WEAPON ? SP_SLOT_RANGED_WEAPON : SP_SLOT_RANGED_OFFHAND;
}

bool
sp_loadout_suits(const SpBuild *build, const SpItemType *type)
{
  const SpItem *gun = &build->gear[SP_SLOT_OFFHAND];
  SpAmmoClassSet fired = sp_item_has_tag(gun, SP_TAG_GUN) ? gun->type->ranged.fires : 0;
  bool has_launcher = false;

  g_return_val_if_fail(type != NULL, false);

  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS) {
    const SpItem *held = &build->gear[sp_loadout_slot(build, hand)];

    has_launcher |= sp_item_is_launcher(held);
    fired |= held->type ? held->type->ranged.fires : 0;
  }
  return !type->is_artifact && (SP_HAS(fired, type->ranged.ammo_class) ||
                                (!has_launcher && type->tags[SP_TAG_THROWABLE]));
}

bool
sp_loadout_fights(const SpBuild *build, SpSlot hand)
{
  const SpItem *held = &build->gear[hand];

  if (!sp_item_is_launcher(held))
    return held->type && held->type->ranged.kind != SP_RANGED_KIND_AMMO;
  return hand == SP_SLOT_OFFHAND && held->type->tags[SP_TAG_GUN] && sp_loadout_fires(build, hand);
}
