/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-vocabulary.h"

/* The places where a build holds one item. Ask this table what a slot is: the order of SpSlot is
 * only the order in which slots are shown and written. */

/* Slots of one class take the same items. */
typedef enum {
  /* The two hands, as they are for melee. */
  SP_SLOT_CLASS_HAND,
  SP_SLOT_CLASS_ARMOR,
  SP_SLOT_CLASS_RING,
  SP_SLOT_CLASS_AMULET,
  SP_SLOT_CLASS_EYEWEAR,
  /* What you take in your hands to shoot. */
  SP_SLOT_CLASS_RANGED_HAND,
  SP_SLOT_CLASS_QUIVER,
} SpSlotClass;

typedef struct {
  SpSlotClass slot_class;
  /* Whether the item is on your body, rather than held or put by. */
  bool worn;
  /* The object of the build file that it stands in, or "" for the top. */
  const char *section;
  /* Its key there. Slots that share a key are a list, in the order of their rows. */
  const char *key;
  /* Untranslated; see sp_slot_name(). */
  const char *label;
} SpSlotInfo;

/* A set of slots, for SP_BIT() and SP_HAS(). */
typedef guint32 SpSlotSet;
G_STATIC_ASSERT(SP_N_SLOTS < 32);

/* Indexed by SpSlot. */
extern const SpSlotInfo sp_slot_table[];

/* The translated name of @slot, capitalised as a label: "Off hand". */
const char *sp_slot_name(SpSlot slot);

/* Whether @slot is of @slot_class. */
static inline bool
sp_slot_is(SpSlot slot, SpSlotClass slot_class)
{
  return sp_slot_table[slot].slot_class == slot_class;
}

/* The slots of one class. */
SpSlotSet sp_slots_of(SpSlotClass slot_class) G_GNUC_CONST;

/* The slots whose items are worn. */
SpSlotSet sp_slots_worn(void) G_GNUC_CONST;

#define SP_SLOTS_ALL (SP_BIT(SP_N_SLOTS) - 1)
#define SP_SLOTS_HANDS sp_slots_of(SP_SLOT_CLASS_HAND)
#define SP_SLOTS_ARMOR sp_slots_of(SP_SLOT_CLASS_ARMOR)
#define SP_SLOTS_RINGS sp_slots_of(SP_SLOT_CLASS_RING)
#define SP_SLOTS_RANGED_HANDS sp_slots_of(SP_SLOT_CLASS_RANGED_HAND)
#define SP_SLOTS_RANGED (SP_SLOTS_RANGED_HANDS | sp_slots_of(SP_SLOT_CLASS_QUIVER))
#define SP_SLOTS_WORN sp_slots_worn()
/* All that is in use in melee. */
#define SP_SLOTS_EQUIPPED (SP_SLOTS_HANDS | SP_SLOTS_WORN)

/* The first slot of @slots that is not before @from, or SP_N_SLOTS. */
static inline SpSlot
sp_slots_next(SpSlotSet slots, unsigned from)
{
  return (SpSlot)__builtin_ctz((slots >> from << from) | SP_BIT(SP_N_SLOTS));
}

/* Declares @slot and runs a loop over @slots: SP_FOR_SLOTS (slot, SP_SLOTS_ARMOR) { ... } */
#define SP_FOR_SLOTS(slot, slots)                                                                  \
  for (SpSlot slot = sp_slots_next((slots), 0); (slot) < SP_N_SLOTS;                               \
       (slot) = sp_slots_next((slots), (slot) + 1))
