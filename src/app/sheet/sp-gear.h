/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"
#include "app/widgets/sp-choice.h"

/* Choosing gear, and moving it between the slots and the stash. */

/* Adds a choice for every item that suits @slot: first nothing, what is there and what the stash
 * holds, then the catalogue, with the enchantment and blessing of what is there now. */
void sp_gear_add_slot_choices(GPtrArray *choices, SpDocument *document, SpSlot slot);

/* Puts @item, which may be no item, in @slot as one undo step. If the stash holds it, it leaves the
 * stash. What it replaces goes to the stash, unless that was itself only being tried: put there by
 * this function, not out of the stash, and not edited since. */
void sp_gear_equip(SpDocument *document, SpSlot slot, const SpItem *item);

/* The same for every slot in which @build differs, and it takes the rest of @build too. */
void sp_gear_equip_build(SpDocument *document, const SpBuild *build);

/* Adds a choice for every kind of item, with its type as data. */
void sp_gear_add_all_choices(GPtrArray *choices, SpDocument *document);

/* Each of these is one undo step. A full stash is reported in a toast. */
void sp_gear_add_to_stash(SpDocument *document, const SpItemType *type);
void sp_gear_move_to_stash(SpDocument *document, SpSlot slot);
void sp_gear_use_from_stash(SpDocument *document, guint index);
void sp_gear_remove_from_stash(SpDocument *document, guint index);
