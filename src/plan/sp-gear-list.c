/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-gear-list.h"

#include "rules/gear/sp-loadout.h"

static bool
suits_slot(const SpItemType *type, SpSlot slot)
{
  if (slot == SP_SLOT_WEAPON)
    return type && type->item_class == SP_ITEM_CLASS_WEAPON;
  if (slot == SP_SLOT_RANGED_WEAPON)
    return sp_item_type_is_launcher(type);
  if (slot == SP_SLOT_AMMO)
    return type && !type->is_artifact && type->ranged.ammo_class != SP_AMMO_CLASS_ENERGY &&
           (type->ranged.kind == SP_RANGED_KIND_AMMO || type->tags[SP_TAG_THROWABLE]);
  return type && type->item_class == SP_ITEM_CLASS_ARMOR && type->slot == slot;
}

static guint32
tables_for(SpSlot slot)
{
  if (sp_slot_is(slot, SP_SLOT_CLASS_ARMOR))
    return SP_BIT(SP_CATALOGUE_ARMOR);
  return SP_BIT_IF(slot != SP_SLOT_RANGED_WEAPON, SP_CATALOGUE_WEAPONS) |
         SP_BIT_IF(slot != SP_SLOT_WEAPON, SP_CATALOGUE_RANGED);
}

static bool
is_ordinary(const SpItemType *type)
{
  return !type->is_artifact && !type->tags[SP_TAG_LIGHTSABER] && !type->tags[SP_TAG_CHARGED] &&
         type->ranged.full_charge == 0;
}

static bool
is_much_the_same(const SpItem *item, const SpItem *other)
{
  return item->type == other->type && item->enchantment == other->enchantment &&
         sp_item_material(item) == sp_item_material(other);
}

/* Whether one of the first @count items of @list is like @item. */
static bool
holds(const GArray *list, guint count, const SpItem *item,
      bool (*is_like)(const SpItem *, const SpItem *))
{
  for (guint i = 0; i < count; i++)
    if (is_like(&g_array_index(list, SpListedItem, i).item, item))
      return true;
  return false;
}

static void
append_owned(GArray *list, SpSlot slot, const SpItem *item, SpOwnership ownership)
{
  if (suits_slot(item->type, slot) && !holds(list, list->len, item, sp_item_equal))
    g_array_append_vals(list, &(SpListedItem){*item, ownership}, 1);
}

static void
append_table(GArray *list, guint n_owned, SpCatalogueTable table, SpSlot slot, SpGearChoice choice)
{
  for (guint i = 0; i < sp_catalogue_count(table); i++) {
    SpItem item = sp_item_of(sp_catalogue_item(table, i));

    if (!suits_slot(item.type, slot) ||
        (choice.scope == SP_GEAR_SCOPE_ORDINARY && !is_ordinary(item.type)))
      continue;
    item.enchantment = item.type->ranged.ammo_class == SP_AMMO_CLASS_STONE ? 0 : choice.enchantment;
    if (choice.material != item.type->material)
      item.material = choice.material;
    if (!holds(list, n_owned, &item, is_much_the_same))
      g_array_append_vals(list, &(SpListedItem){item}, 1);
  }
}

GArray *
sp_gear_list_new(SpSlot slot, SpGearChoice choice)
{
  const SpBuildFile *owner = choice.owner;
  const bool is_ranged = slot == SP_SLOT_RANGED_WEAPON || slot == SP_SLOT_AMMO;
  GArray *list;
  guint n_owned;

  g_return_val_if_fail(slot == SP_SLOT_WEAPON || is_ranged || sp_slot_is(slot, SP_SLOT_CLASS_ARMOR),
                       NULL);

  list = g_array_new(FALSE, FALSE, sizeof(SpListedItem));
  if (owner) {
    const SpSlot used =
        slot == SP_SLOT_RANGED_WEAPON ? sp_loadout_slot(&owner->build, SP_SLOT_WEAPON) : slot;

    append_owned(list, slot, &owner->build.gear[used], SP_OWNERSHIP_IN_USE);
    for (guint i = 0; i < owner->build.carried.length; i++)
      append_owned(list, slot, &owner->build.carried.items[i], SP_OWNERSHIP_SPARE);
    for (guint i = 0; i < owner->stash->len; i++)
      append_owned(list, slot, &g_array_index(owner->stash, SpItem, i), SP_OWNERSHIP_SPARE);
  }
  n_owned = list->len;
  for (SpCatalogueTable table = 0; table < SP_CATALOGUE_ARTIFACTS; table++)
    if (choice.scope != SP_GEAR_SCOPE_OWNED && SP_HAS(tables_for(slot), table))
      append_table(list, n_owned, table, slot, choice);
  if (choice.scope == SP_GEAR_SCOPE_ALL)
    append_table(list, n_owned, SP_CATALOGUE_ARTIFACTS, slot, choice);
  return list;
}
