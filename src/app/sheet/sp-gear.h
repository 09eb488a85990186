/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"
#include "app/widgets/sp-choice.h"

/* Choosing gear, and moving it between the slots and the stash. */

/* Adds a choice for every kind of item that suits @slot: nothing first, then what the stash holds,
 * then the catalogue, with the enchantment and blessing of what is there now. */
void sp_gear_add_slot_choices(GPtrArray *choices, SpDocument *document, SpSlot slot);
void sp_gear_take_choice(SpDocument *document, SpSlot slot, const SpChoice *choice);

/* Adds a choice for every kind of item, with its type as data. */
void sp_gear_add_all_choices(GPtrArray *choices, SpDocument *document);

/* Each of these is one undo step. A full stash is reported in a toast. */
void sp_gear_add_to_stash(SpDocument *document, const SpItemType *type);
void sp_gear_move_to_stash(SpDocument *document, SpSlot slot);
/* What it replaces takes its place in the stash. */
void sp_gear_use_from_stash(SpDocument *document, guint index);
void sp_gear_remove_from_stash(SpDocument *document, guint index);
