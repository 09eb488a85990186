/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/sp-item-name.h"
#include "import/sp-shown-character.h"

enum {
  SP_SCREEN_MAX_LINES = 50000,
};

typedef struct {
  /* As the game printed it, without its inventory letter. */
  const char *text;
  SpItemName name;
  /* It stands in an inventory or a container's list, where a name alone has not been typed. */
  bool is_listed;
} SpScreenItem;

/* The facts in a dumplog, or in pieces of the game's screen. */
typedef struct {
  bool is_dumplog;
  SpShownCharacter character;
  /* Of SpScreenItem, in order: the weapons, armor and rings that the catalogue has. */
  GArray *items;
  /* The lines, which the items point into. */
  char *text;
} SpScreen;

/* @text is UTF-8. What the planner has no use for goes to @notes. NULL if nothing else is left. */
SpScreen *sp_screen_new(const char *text, SpImportNotes *notes, GError **error);

/* Frees the facts and their text. */
void sp_screen_free(SpScreen *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpScreen, sp_screen_free)
