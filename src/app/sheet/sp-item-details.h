/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/sheet/sp-place.h"

/* The less common fields of an item: material, size, blades, added properties and the like. It
 * shows those that the item can have. */
#define SP_TYPE_ITEM_DETAILS (sp_item_details_get_type())
G_DECLARE_FINAL_TYPE(SpItemDetails, sp_item_details, SP, ITEM_DETAILS, SpPanel)

/* For the item at @item. @whole adds the enchantment and the mode, which a slot's row shows itself.
 */
GtkWidget *sp_item_details_new(SpPlace item, bool whole);

/* Adds a control of the caller's after the fields. */
void sp_item_details_append(SpItemDetails *self, GtkWidget *control);

/* Whether an enchantment can matter to @item, or it has one anyway. */
bool sp_item_takes_enchantment(const SpItem *item);
