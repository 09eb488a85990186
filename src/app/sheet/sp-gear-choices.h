/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"
#include "app/widgets/sp-choice.h"

/* What the pickers of items offer. Each choice has the item's type as its data. */

/* Every item that suits @slot: first nothing, what is there and what the player owns, then the
 * catalogue, with the enchantment and blessing of what is there now. */
void sp_gear_choices_add_for_slot(GPtrArray *choices, SpDocument *document, SpSlot slot);

/* Every melee weapon, for the target to hold. */
void sp_gear_choices_add_for_target(GPtrArray *choices, SpDocument *document);

/* Every kind of item that can be owned. */
void sp_gear_choices_add_all(GPtrArray *choices, SpDocument *document);

/* Translated: what stands for no item in @slot. */
const char *sp_gear_choices_name_empty(SpSlot slot);

/* Reads the items and the monsters off the main thread, so that no picker has to when it opens. */
void sp_gear_choices_prepare(SpPanel *owner);
