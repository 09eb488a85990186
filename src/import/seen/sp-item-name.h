/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/seen/sp-name-parts.h"

typedef enum {
  /* As in a dumplog. An artifact then goes by its name alone, so "long sword named Excalibur" is an
   * ordinary sword. */
  SP_NAME_IDENTIFIED = 1 << 0,
  /* The edge of a window may have taken its end. */
  SP_NAME_MAY_BE_CUT = 1 << 1,
} SpNameFlags;

/* Reads @text, which has single spaces. */
void sp_item_name_parse(SpItemName *self, const char *text, SpNameFlags flags);

/* Frees what sp_item_name_parse() allocated. */
void sp_item_name_clear(SpItemName *self);

/* Whether it is wielded or worn. */
bool sp_item_name_is_in_use(const SpItemName *self);

/* Whether it has an enchantment, a use or a lit blade, as only gear does. */
bool sp_item_name_has_marks(const SpItemName *self);
