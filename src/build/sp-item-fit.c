/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-item-fit.h"

#include <glib/gi18n.h>

static bool
is_weapon(const SpItemType *type)
{
  return type->item_class == SP_ITEM_CLASS_WEAPON || type->item_class == SP_ITEM_CLASS_RANGED;
}

static bool
can_have_property(const SpItemType *type, const SpAddon *property)
{
  const SpSlotSet strikers = SP_BIT(SP_SLOT_GLOVES) | SP_BIT(SP_SLOT_BOOTS) | SP_BIT(SP_SLOT_HELM);

  if (property->on == SP_ADDON_HOST_WEAPON)
    return is_weapon(type) || SP_HAS(strikers, type->slot);
  return property->on == SP_ADDON_HOST_ANY || type->item_class == SP_ITEM_CLASS_ARMOR;
}

static bool
can_be_coated(const SpItemType *type)
{
  return is_weapon(type) && !type->tags[SP_TAG_LIGHTSABER] &&
         (SP_HAS(type->types, SP_DAMAGE_TYPE_SLASH) ||
          SP_HAS(type->types, SP_DAMAGE_TYPE_PIERCE)) &&
         !SP_HAS(SP_AMMO_OF_GUNS, type->ranged.ammo_class);
}

static bool
is_mode(const SpKey *key)
{
  return key->offset == offsetof(SpItem, mode);
}

static bool
drop_misfit(SpItem *self, const SpKey *key)
{
  bool fits = true;

  if (key->kind == SP_KEY_SET) {
    SpIdSet set = sp_key_get_set(key, self);

    SP_FOR_IDS (index, set) {
      if (!sp_item_can_have(self->type, key, sp_catalogue_record(key->table, index))) {
        sp_id_set_put(&set, index, false);
        fits = false;
      }
    }
    sp_key_set_set(key, self, set);
    return !fits;
  }
  if (key->kind == SP_KEY_RECORD)
    fits = sp_item_can_have(self->type, key, sp_key_get_record(key, self));
  else if (is_mode(key))
    fits = sp_ranged_record_has_mode(&self->type->ranged, self->mode);
  if (!fits)
    sp_key_reset(key, self);
  return !fits;
}

bool
sp_slot_takes(SpSlot slot, const SpItemType *type)
{
  switch (sp_slot_table[slot].slot_class) {
  case SP_SLOT_CLASS_HAND:
  case SP_SLOT_CLASS_RANGED_HAND:
  case SP_SLOT_CLASS_QUIVER:
    return is_weapon(type);
  case SP_SLOT_CLASS_ARMOR:
    return type->item_class == SP_ITEM_CLASS_ARMOR;
  case SP_SLOT_CLASS_RING:
    return type->item_class == SP_ITEM_CLASS_RING;
  case SP_SLOT_CLASS_AMULET:
  case SP_SLOT_CLASS_EYEWEAR:
    return type->slot == slot;
  }
  g_return_val_if_reached(false);
}

const char *
sp_slot_describe_contents(SpSlot slot)
{
  switch (sp_slot_table[slot].slot_class) {
  case SP_SLOT_CLASS_HAND:
  case SP_SLOT_CLASS_RANGED_HAND:
    return _("a weapon");
  case SP_SLOT_CLASS_QUIVER:
    return _("something to shoot or throw");
  case SP_SLOT_CLASS_ARMOR:
    return _("armor");
  case SP_SLOT_CLASS_RING:
    return _("a ring");
  case SP_SLOT_CLASS_AMULET:
    return _("an amulet");
  case SP_SLOT_CLASS_EYEWEAR:
    return _("eyewear");
  }
  g_return_val_if_reached("");
}

const char *
sp_item_type_describe_class(const SpItemType *type)
{
  if (type->item_class == SP_ITEM_CLASS_OTHER)
    return _("something to carry");
  if (sp_item_type_is_launcher(type))
    return _("a launcher");
  return sp_slot_describe_contents(type->slot);
}

bool
sp_item_can_have(const SpItemType *type, const SpKey *key, gconstpointer record)
{
  g_return_val_if_fail(type != NULL && record != NULL, false);

  const SpItem item = sp_item_of(type);

  if (key->table == SP_CATALOGUE_ITEM_PROPERTIES)
    return can_have_property(type, record);
  if (key->table == SP_CATALOGUE_COATINGS)
    return can_be_coated(type);
  if (key->table == SP_CATALOGUE_GEMS)
    return type->tags[SP_TAG_LASER_SWORD] && !type->tags[SP_TAG_SEALED];
  if (key->table == SP_CATALOGUE_HILTS || key->table == SP_CATALOGUE_LOOKS)
    return sp_item_matches(&item, ((const SpAddon *)record)->fits) && !type->tags[SP_TAG_SEALED];
  if (key->table == SP_CATALOGUE_RANGED)
    return SP_HAS(type->ranged.loads, ((const SpItemType *)record)->ranged.ammo_class);
  return true;
}

bool
sp_item_offers(const SpItemType *type, const SpKey *key)
{
  g_return_val_if_fail(type != NULL && key != NULL, false);

  if (key->kind != SP_KEY_RECORD && key->kind != SP_KEY_SET)
    return !is_mode(key) || type->ranged.n_modes > 1;
  for (int i = 0; i < (int)sp_catalogue_count(key->table); i++) {
    if (sp_item_can_have(type, key, sp_catalogue_record(key->table, i)))
      return true;
  }
  return false;
}

bool
sp_item_drop_misfits(SpItem *self)
{
  bool has_dropped = false;

  SP_FOR_KEYS (key, sp_item_keys) {
    if (self->type && sp_key_is_plain(key) && !sp_key_is_default(key, self))
      has_dropped |= drop_misfit(self, key);
  }
  return has_dropped;
}
