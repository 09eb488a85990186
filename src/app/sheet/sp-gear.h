/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/sheet/sp-place.h"

/* Moves gear between the slots, the pack and the stash. */

/* Puts @item, which may be no item, in @slot as one undo step. If it is in the stash or the pack,
 * it leaves that. What it replaces goes to the stash, unless that was itself only being tried: put
 * there by this function, not out of the stash, and not edited since. False if the stash has no
 * room. */
bool sp_gear_equip(SpDocument *document, SpSlot slot, const SpItem *item);

/* The same for every slot in which @build differs, and it takes the rest of @build too. */
bool sp_gear_equip_build(SpDocument *document, const SpBuild *build);

/* Equips @item, unless it is in @slot already, and says so in a toast that offers Undo. */
void sp_gear_wear(SpDocument *document, SpSlot slot, const SpItem *item);

/* Spares are the items that are in no slot: first those in the pack, then those in the stash. */
guint sp_gear_count_spares(SpDocument *document);
SpPlace sp_gear_place_of_spare(SpDocument *document, guint index);
bool sp_gear_is_carried(SpDocument *document, guint index);

/* Each of these is one undo step. A full stash or pack is reported in a toast. */
void sp_gear_add_to_stash(SpDocument *document, const SpItemType *type);
void sp_gear_move_to_stash(SpDocument *document, SpSlot slot);
void sp_gear_use_spare(SpDocument *document, guint index);
void sp_gear_remove_spare(SpDocument *document, guint index);

/* Moves a spare from the stash to the pack, or back. Gives its index afterwards. */
guint sp_gear_toggle_carried(SpDocument *document, guint index);
