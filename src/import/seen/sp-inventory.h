/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/seen/sp-shown.h"

/* The class of item that a list is showing. */
typedef enum {
  SP_HEADING_NONE,
  SP_HEADING_WEAPONS,
  SP_HEADING_ARMOR,
  SP_HEADING_RINGS,
  SP_HEADING_AMULETS,
  /* Some tools are weapons, lightsabers among them, and some are eyewear. */
  SP_HEADING_TOOLS,
  /* Stones to sling, and artifacts to carry. */
  SP_HEADING_GEMS,
  SP_HEADING_OTHER,
} SpHeading;

typedef enum {
  SP_LINE_IN_INVENTORY,
  SP_LINE_IN_CONTAINER,
  /* A name alone, as a player types it to try the item. */
  SP_LINE_TYPED,
} SpLinePlace;

/* One item, as it was last seen. */
typedef struct {
  /* With single spaces, and without its letter. In an inventory it is a GRefString. */
  const char *text;
  /* 0 where it has none, or where letters need not be told apart. */
  char letter;
  SpHeading heading;
  SpLinePlace place;
  /* It reaches the edge of its window, so its end may be missing. */
  bool may_be_cut;
  /* A later list of all that is in use left it out. */
  bool is_put_away;
  /* Higher for a later sight; the lines of one list share it. */
  guint sight;
  /* Tells one container from another. */
  guint container;
} SpInventoryLine;

/* The latest sight of each item. */
typedef struct {
  /* Of SpInventoryLine. */
  GArray *lines;
  /* At some time every letter was seen, so what is not here is not carried. */
  bool is_whole;
  /* The same for all that is in use. */
  bool has_every_use;
  /* The weight of it all. */
  SpShown weight;
} SpInventory;

/* A set of inventory letters. */
typedef guint64 SpLetterSet;

/* The set of just @letter; empty for gold's "$", and for what is no letter. */
SpLetterSet sp_letter_set_of(char letter);

/* Starts with no lines. */
void sp_inventory_init(SpInventory *self);

/* Frees the lines. */
void sp_inventory_clear(SpInventory *self);

/* Makes @self, which has been initialised, the same as @other. */
void sp_inventory_assign(SpInventory *self, const SpInventory *other);

/* Adds a copy of @line, in place of any that has its letter. A cut line leaves a longer sight of
 * the same words as it is. */
void sp_inventory_put(SpInventory *self, const SpInventoryLine *line);

/* @letters are the whole inventory: drops the others. */
void sp_inventory_keep_only(SpInventory *self, SpLetterSet letters);

/* @letters are all that is in use: the others are put away. */
void sp_inventory_use_only(SpInventory *self, SpLetterSet letters);

/* Drops what an earlier sight of this container showed. */
void sp_inventory_empty_container(SpInventory *self, guint container);

/* The class that @line is the heading of; SP_HEADING_NONE if it is none. */
SpHeading sp_heading_find(const char *line);
