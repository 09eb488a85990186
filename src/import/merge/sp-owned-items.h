/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "import/seen/sp-inventory.h"
#include "import/seen/sp-item-name.h"
#include "import/sp-import-notes.h"

/* One line of the inventory, read against the catalogue. */
typedef struct {
  const SpInventoryLine *line;
  bool is_identified;
  SpItemName name;
  /* As a build would hold it; it has no type where the planner does not know the name. */
  SpItem item;
} SpOwnedItem;

/* An SpOwnedItem for each line of @inventory that is the character's, in order. It must not outlive
 * the inventory. Lines that a build has no use for go to @notes too. */
GArray *sp_owned_items_new(const SpInventory *inventory, const SpRole *role, bool is_identified,
                           SpImportNotes *notes);

/* The item, with all that its name does not show taken from @known: the same item, seen before. */
SpItem sp_owned_item_complete(const SpOwnedItem *self, const SpItem *known);

/* Whether a line that the planner does not know could be what is in @slot. */
bool sp_owned_item_may_fill(const SpOwnedItem *self, SpSlot slot);

/* Notes what had to be guessed about @item, which is this line's. @key is that of its slot, or NULL
 * if it is not in use. */
void sp_owned_item_note_doubts(const SpOwnedItem *self, const SpItem *item, const char *key,
                               SpImportNotes *notes);
