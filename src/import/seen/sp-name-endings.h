/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-item-type.h"

typedef enum {
  SP_ITEM_USE_NONE,
  SP_ITEM_USE_WIELDED,
  SP_ITEM_USE_OFFHAND,
  /* Ready to swap to, and in no hand. */
  SP_ITEM_USE_ALTERNATE,
  SP_ITEM_USE_QUIVERED,
  /* Also a ring whose hand cannot be seen. */
  SP_ITEM_USE_WORN,
  SP_ITEM_USE_LEFT_RING,
  SP_ITEM_USE_RIGHT_RING,
} SpItemUse;

/* The bracketed parts that end a name: "(0:86) (lit) (weapon in hand) {10}". */
typedef struct {
  SpItemUse use;
  int lit_blades;
  SpFireMode mode;
  /* The item that an artifact has the shape of. */
  const SpItemType *shape;
  /* There was at least one, so the words before them are whole. */
  bool has_any;
  /* The name was cut before its use, if it has one. */
  bool is_use_hidden;
  /* It has a price: it is a shop's. */
  bool is_unpaid;
} SpNameEndings;

/* Cuts the endings off @text, and reads them. @given_name is where the player's own words start in
 * it, or NULL. Endings that mean nothing are added to @unknown, which may be NULL. */
SpNameEndings sp_name_endings_cut(char *text, const char *given_name, bool may_be_cut,
                                  GString *unknown);

/* Adds @words to a list of those that were not understood. */
void sp_name_add_unknown(GString *unknown, const char *words);
