/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-item.h"

typedef enum {
  SP_ITEM_USE_NONE,
  SP_ITEM_USE_WIELDED,
  SP_ITEM_USE_OFFHAND,
  /* Ready to swap to, and in no hand. */
  SP_ITEM_USE_ALTERNATE,
  SP_ITEM_USE_QUIVERED,
  SP_ITEM_USE_WORN,
  SP_ITEM_USE_LEFT_RING,
  SP_ITEM_USE_RIGHT_RING,
} SpItemUse;

/* What one name says, as in "a blessed rusty +3 silver katana named Moon (weapon in hand) {40}". */
typedef struct {
  /* Has no type if the name is not in the catalogue. Its size and material are set only where a
   * word gives them, its enchantment may be out of range, and it is lit only if the name says so.
   */
  SpItem item;
  SpItemUse use;
  int count;
  bool has_enchantment;
  bool has_buc;
  bool has_blade_colour;
  /* The player's own words follow, and could be imitating the use. */
  bool has_given_name;
  /* For an artifact: the name says what kind of item it is. */
  bool has_base;
  /* The words that were not understood, joined by spaces; or NULL. */
  char *unknown_words;
} SpItemName;

/* @text has single spaces. If @is_identified, as in a dumplog, an artifact goes by its name alone,
 * so "long sword named Excalibur" is an ordinary sword. */
void sp_item_name_parse(SpItemName *self, const char *text, bool is_identified);

/* Frees what sp_item_name_parse() allocated. */
void sp_item_name_clear(SpItemName *self);

/* Whether it is wielded or worn. */
bool sp_item_name_is_in_use(const SpItemName *self);
