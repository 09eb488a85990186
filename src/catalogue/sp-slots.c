/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-slots.h"

#include <glib/gi18n.h>

const SpSlotInfo sp_slot_table[] = {
    [SP_SLOT_WEAPON] = {SP_SLOT_CLASS_HAND, false, "", "weapon", N_("Weapon")},
    [SP_SLOT_OFFHAND] = {SP_SLOT_CLASS_HAND, false, "", "offhand", N_("Off hand")},
    [SP_SLOT_BODY] = {SP_SLOT_CLASS_ARMOR, true, "armor", "body", N_("Body armor")},
    [SP_SLOT_CLOAK] = {SP_SLOT_CLASS_ARMOR, true, "armor", "cloak", N_("Cloak")},
    [SP_SLOT_SHIRT] = {SP_SLOT_CLASS_ARMOR, true, "armor", "shirt", N_("Shirt")},
    [SP_SLOT_HELM] = {SP_SLOT_CLASS_ARMOR, true, "armor", "helm", N_("Helm")},
    [SP_SLOT_GLOVES] = {SP_SLOT_CLASS_ARMOR, true, "armor", "gloves", N_("Gloves")},
    [SP_SLOT_BOOTS] = {SP_SLOT_CLASS_ARMOR, true, "armor", "boots", N_("Boots")},
    [SP_SLOT_SHIELD] = {SP_SLOT_CLASS_ARMOR, true, "armor", "shield", N_("Shield")},
    [SP_SLOT_BELT] = {SP_SLOT_CLASS_ARMOR, true, "armor", "belt", N_("Belt")},
    [SP_SLOT_LEFT_RING] = {SP_SLOT_CLASS_RING, true, "", "rings", N_("Left ring")},
    [SP_SLOT_RIGHT_RING] = {SP_SLOT_CLASS_RING, true, "", "rings", N_("Right ring")},
    [SP_SLOT_AMULET] = {SP_SLOT_CLASS_AMULET, true, "", "amulet", N_("Amulet")},
    [SP_SLOT_EYEWEAR] = {SP_SLOT_CLASS_EYEWEAR, true, "", "eyewear", N_("Eyewear")},
    [SP_SLOT_RANGED_WEAPON] = {SP_SLOT_CLASS_RANGED_HAND, false, "ranged", "weapon",
                               N_("Ranged weapon")},
    [SP_SLOT_RANGED_OFFHAND] = {SP_SLOT_CLASS_RANGED_HAND, false, "ranged", "offhand",
                                N_("Ranged off hand")},
    [SP_SLOT_AMMO] = {SP_SLOT_CLASS_QUIVER, false, "ranged", "ammo", N_("Quiver")},
};
G_STATIC_ASSERT(G_N_ELEMENTS(sp_slot_table) == SP_N_SLOTS);

const char *
sp_slot_name(SpSlot slot)
{
  g_return_val_if_fail(slot < SP_N_SLOTS, "");

  return _(sp_slot_table[slot].label);
}

SpSlotSet
sp_slots_of(SpSlotClass slot_class)
{
  SpSlotSet slots = 0;

  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    if (sp_slot_is(slot, slot_class))
      slots |= SP_BIT(slot);
  }
  return slots;
}

SpSlotSet
sp_slots_worn(void)
{
  SpSlotSet slots = 0;

  for (SpSlot slot = 0; slot < SP_N_SLOTS; slot++) {
    if (sp_slot_table[slot].worn)
      slots |= SP_BIT(slot);
  }
  return slots;
}
