/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/merge/sp-owned-items.h"

/* The place of an item that is not in use: the stash or the pack. */
#define SP_NO_SLOT SP_N_SLOTS

/* Which line of an inventory fills each slot of a build. */
typedef struct {
  /* The build's gear, by slot. Borrowed. */
  const SpItem *gear;
  /* NULL where no line does. */
  const SpOwnedItem *holders[SP_N_SLOTS];
} SpSlotClaims;

/* Settles the claims of @owned, an array of SpOwnedItem that must outlive the result. @is_whole
 * says that it is the whole inventory. */
SpSlotClaims sp_slot_claims_settle(const GArray *owned, const SpItem *gear, bool is_whole);

/* The slot that @owned fills, or SP_NO_SLOT. */
SpSlot sp_slot_claims_find(const SpSlotClaims *self, const SpOwnedItem *owned);

/* Gives @slot to @owned if both are free. @slot may be SP_NO_SLOT. */
void sp_slot_claims_offer(SpSlotClaims *self, const SpOwnedItem *owned, SpSlot slot);

/* Where a build holds an item of @type that is so used; SP_NO_SLOT if it cannot. */
SpSlot sp_slot_claims_choose(const SpSlotClaims *self, const SpItemType *type, SpItemUse use);
