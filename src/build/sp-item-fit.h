/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-item.h"

/* What goes with what. A file is refused for an item that its slot does not take. A key that its
 * item cannot have still loads: the rules ignore it and name it as a problem. */

/* Whether a build can hold @type in @slot. Any armor slot takes any armor. */
bool sp_slot_takes(SpSlot slot, const SpItemType *type);

/* Translated, for a sentence: what @slot takes ("a ring"), and what @type is ("armor"). */
const char *sp_slot_describe_contents(SpSlot slot);
const char *sp_item_type_describe_class(const SpItemType *type);

/* Whether @type can have @record, which is from the table of @key: an added property, a coating, a
 * gem, a hilt, a look or a load. */
bool sp_item_can_have(const SpItemType *type, const SpKey *key, gconstpointer record);

/* Whether @key can be anything but its default for @type. Only the keys above and the mode depend
 * on the type. */
bool sp_item_offers(const SpItemType *type, const SpKey *key);

/* Takes from @self whatever its type cannot have. Returns whether there was any. */
bool sp_item_drop_misfits(SpItem *self);
