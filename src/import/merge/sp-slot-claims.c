/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/merge/sp-slot-claims.h"

#include "build/sp-item-fit.h"

/* A ring whose hand is not shown takes the place of its own kind, or an empty one, before it
 * displaces another. */
static SpSlot
choose_finger(const SpSlotClaims *self, const SpItemType *type)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_RINGS)
    if (!self->holders[slot] && self->gear[slot].type == type)
      return slot;
  SP_FOR_SLOTS (slot, SP_SLOTS_RINGS)
    if (!self->holders[slot] && !self->gear[slot].type)
      return slot;
  return self->holders[SP_SLOT_RIGHT_RING] ? SP_SLOT_LEFT_RING : SP_SLOT_RIGHT_RING;
}

static SpSlot
find_place(const SpSlotClaims *self, const SpItemType *type, SpItemUse use)
{
  const SpOwnedItem *gun = self->holders[SP_SLOT_RANGED_WEAPON];

  switch (use) {
  case SP_ITEM_USE_WIELDED:
    return sp_item_type_is_launcher(type) ? SP_SLOT_RANGED_WEAPON : SP_SLOT_WEAPON;
  case SP_ITEM_USE_OFFHAND:
    return sp_item_type_is_launcher(type) && gun ? SP_SLOT_RANGED_OFFHAND : SP_SLOT_OFFHAND;
  case SP_ITEM_USE_ALTERNATE:
    return sp_item_type_is_launcher(type) && !gun ? SP_SLOT_RANGED_WEAPON : SP_NO_SLOT;
  case SP_ITEM_USE_QUIVERED:
    return sp_item_type_is_launcher(type) ? SP_NO_SLOT : SP_SLOT_AMMO;
  case SP_ITEM_USE_LEFT_RING:
    return SP_SLOT_LEFT_RING;
  case SP_ITEM_USE_RIGHT_RING:
    return SP_SLOT_RIGHT_RING;
  case SP_ITEM_USE_WORN:
    if (type->item_class == SP_ITEM_CLASS_RING)
      return choose_finger(self, type);
    return sp_slot_table[type->slot].worn ? type->slot : SP_NO_SLOT;
  case SP_ITEM_USE_NONE:
    break;
  }
  return SP_NO_SLOT;
}

SpSlot
sp_slot_claims_choose(const SpSlotClaims *self, const SpItemType *type, SpItemUse use)
{
  SpSlot slot = find_place(self, type, use);

  return slot != SP_NO_SLOT && sp_slot_takes(slot, type) ? slot : SP_NO_SLOT;
}

static SpItemUse
get_usual_use(const SpItemType *type)
{
  if (type->item_class == SP_ITEM_CLASS_WEAPON || sp_item_type_is_launcher(type))
    return SP_ITEM_USE_WIELDED;
  return type->item_class == SP_ITEM_CLASS_RANGED ? SP_ITEM_USE_QUIVERED : SP_ITEM_USE_WORN;
}

/* The later sight wins. A given name can imitate "(weapon in hand)", so in one list an item without
 * one is believed first. */
static bool
outranks(const SpOwnedItem *owned, const SpOwnedItem *other)
{
  if (owned->line->sight != other->line->sight)
    return owned->line->sight > other->line->sight;
  return !owned->name.has_given_name && other->name.has_given_name;
}

static void
claim_by_use(SpSlotClaims *self, const SpOwnedItem *owned)
{
  const SpSlot slot = sp_slot_claims_choose(self, owned->item.type, owned->name.use);

  if (slot != SP_NO_SLOT && (!self->holders[slot] || outranks(owned, self->holders[slot])))
    self->holders[slot] = owned;
}

/* A quiver is of use only with its launcher, which is often in the pack. */
static void
find_launcher(SpSlotClaims *self, const GArray *all, bool is_whole)
{
  const SpOwnedItem *quiver = self->holders[SP_SLOT_AMMO];
  const SpOwnedItem *offhand = self->holders[SP_SLOT_OFFHAND];
  const SpItemType *ammo = quiver ? quiver->item.type : NULL;
  const SpItemType *planned = self->gear[SP_SLOT_RANGED_WEAPON].type;

  if (!ammo || ammo->tags[SP_TAG_THROWABLE] ||
      (offhand && sp_item_type_is_launcher(offhand->item.type)))
    return;
  for (guint i = 0; i < all->len; i++) {
    const SpOwnedItem *owned = &g_array_index(all, SpOwnedItem, i);
    const SpItemType *type = owned->item.type;

    if (type && owned->line->place == SP_LINE_IN_INVENTORY &&
        (planned ? type == planned : SP_HAS(type->ranged.fires, ammo->ranged.ammo_class)))
      sp_slot_claims_offer(self, owned, SP_SLOT_RANGED_WEAPON);
  }
  if (!self->holders[SP_SLOT_RANGED_WEAPON] && is_whole)
    self->holders[SP_SLOT_AMMO] = NULL;
}

SpSlotClaims
sp_slot_claims_settle(const GArray *owned, const SpItem *gear, bool is_whole)
{
  const SpOwnedItem *all = (const SpOwnedItem *)owned->data;
  SpSlotClaims self = {gear};

  /* The uses are in order: the place of a second gun depends on the first. */
  for (SpItemUse use = SP_ITEM_USE_WIELDED; use <= SP_ITEM_USE_RIGHT_RING; use++)
    for (guint i = 0; i < owned->len; i++)
      if (all[i].item.type && all[i].name.use == use)
        claim_by_use(&self, &all[i]);

  /* A name on its own, with no inventory letter and no use, is an item to try. */
  for (guint i = 0; i < owned->len; i++) {
    const SpItemType *type = all[i].item.type;

    if (type && all[i].line->place == SP_LINE_TYPED && all[i].name.use == SP_ITEM_USE_NONE)
      sp_slot_claims_offer(&self, &all[i], sp_slot_claims_choose(&self, type, get_usual_use(type)));
  }
  find_launcher(&self, owned, is_whole);
  return self;
}

SpSlot
sp_slot_claims_find(const SpSlotClaims *self, const SpOwnedItem *owned)
{
  SP_FOR_SLOTS (slot, SP_SLOTS_ALL)
    if (self->holders[slot] == owned)
      return slot;
  return SP_NO_SLOT;
}

void
sp_slot_claims_offer(SpSlotClaims *self, const SpOwnedItem *owned, SpSlot slot)
{
  if (slot != SP_NO_SLOT && !self->holders[slot] && sp_slot_claims_find(self, owned) == SP_NO_SLOT)
    self->holders[slot] = owned;
}
