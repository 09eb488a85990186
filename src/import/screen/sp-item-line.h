/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/seen/sp-name-endings.h"
#include "import/seen/sp-shown.h"

/* How the inventory opens: "Inventory: 412/825 weight (28/52 slots)". */
#define SP_INVENTORY_TITLE "Inventory: "

/* A line of a menu that starts with a letter. It points into the text that was searched. */
typedef struct {
  /* Where the letter, or the bracket before it, stands. */
  const char *start;
  /* What follows the letter and any class symbol. */
  const char *name;
  char letter;
  /* "a) ", as the curses interface has it, rather than "a - ". */
  bool is_curses;
  /* The player has marked it: "a + ", or "<a> ". */
  bool is_picked;
} SpItemLine;

/* Finds the first lettered entry of @line, which has single spaces. Anything may stand before it,
 * such as the map. */
bool sp_item_line_find(SpItemLine *self, const char *line);

/* Whether @name starts with an article or a count, as the game starts an item's. */
bool sp_item_line_has_article(const char *name);

/* The use that @name ends with, as far as it can be seen. */
SpItemUse sp_item_line_find_use(const char *name);

/* Reads the inventory's title. Either figure may stay as it was, where the line is cut. */
bool sp_item_line_read_title(const char *line, SpShown *weight, SpShown *n_items);

/* Whether @line, with its spaces, starts as an entry of a curses menu does. Those of the permanent
 * inventory are not indented. */
bool sp_item_line_is_in_menu(const char *line);
