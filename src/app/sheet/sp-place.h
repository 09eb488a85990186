/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"
#include "app/widgets/sp-choice.h"

enum {
  SP_PLACE_IN_BUILD = -1,
};

/* Where a value lives in a document: so far into its build, or into an item of its stash. */
typedef struct {
  SpDocument *document;
  int stash_index;
  gsize offset;
} SpPlace;

#define SP_BUILD_PLACE(document, member)                                                           \
  ((SpPlace){(document), SP_PLACE_IN_BUILD, offsetof(SpBuild, member)})
#define SP_ITEM_PLACE(item, member)                                                                \
  ((SpPlace){(item).document, (item).stash_index, (item).offset + offsetof(SpItem, member)})

/* The place of the item in @slot. */
SpPlace sp_place_of_slot(SpDocument *document, SpSlot slot);

/* The place of @key in the build or the item at @owner. */
SpPlace sp_place_of_key(SpPlace owner, const SpKey *key);

/* Lends the value until the next change. An item that has left the stash reads as no item. */
gconstpointer sp_place_peek(SpPlace self);

/* One undo step, unless nothing differs. */
void sp_place_write(SpPlace self, gconstpointer value, gsize size);

/* Gives @choice the build with @value here as its outcome. The stash changes no figure. */
void sp_place_preview(SpPlace self, SpChoice *choice, gconstpointer value, gsize size);
