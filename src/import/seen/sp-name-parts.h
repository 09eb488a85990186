/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-item.h"
#include "import/seen/sp-name-endings.h"

/* What one name says, as in "a blessed rusty +3 silver katana named Moon (weapon in hand) {40}". */
typedef struct {
  /* Has no type if the name is not in the catalogue. Its size and material are set only where a
   * word gives them, its enchantment may be out of range, and it is lit only if the name says so.
   */
  SpItem item;
  SpItemUse use;
  /* It was cut before its use, so it may have any. */
  bool is_use_hidden;
  /* It is a shop's. */
  bool is_unpaid;
  int count;
  bool has_enchantment;
  bool has_buc;
  /* The colour of a lit blade, as the catalogue has it; or NULL. */
  const char *blade_colour;
  /* It is in bladesong, which hides its added properties. */
  bool is_chiming;
  /* A word could mean either of two added properties. */
  bool has_doubtful_property;
  /* An unknown word stands just before the item, as in "runed broadsword", which is no broadsword.
   */
  bool has_appearance;
  /* The player's own words follow, and could be imitating the use. */
  bool has_given_name;
  /* For an artifact: the name says what kind of item it is. */
  bool has_base;
  /* The words that were not understood, joined by spaces; or NULL. */
  char *unknown_words;
} SpItemName;
