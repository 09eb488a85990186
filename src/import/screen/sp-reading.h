/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/screen/sp-item-line.h"
#include "import/screen/sp-panes.h"
#include "import/seen/sp-seen.h"

/* The state of a screen reader, and its reading of lists of items. Only sp-screen.c uses this. */

enum {
  /* The narrowest terminal cuts its lines here. */
  SP_NARROWEST_EDGE = 79,
  /* A menu that fills the screen starts no further in, even in a paste that has been indented. */
  SP_WIDEST_MARGIN = 9,
};

/* What the lines under a title are. */
typedef enum {
  SP_LIST_NONE,
  SP_LIST_INVENTORY,
  SP_LIST_CONTAINER,
  /* Items that are not the character's, with no letters or with letters of the menu's own. */
  SP_LIST_FLOOR,
  SP_LIST_FOREIGN,
  SP_LIST_ENLIGHTENMENT,
  SP_LIST_HINTS,
  /* The parts of a dumplog that only look like items. */
  SP_LIST_HISTORY,
} SpList;

/* A list, which may run over several pages. */
typedef struct {
  SpList list;
  SpHeading heading;
  guint container;
  /* For an inventory: how many items its title counts, and those that have been seen. */
  SpShown n_items;
  SpLetterSet letters;
  /* A menu with no title may be that of all the items in use. Each bit is an SpItemUse in it. */
  bool has_title;
  bool has_first_page;
  guint uses;
  /* For the menu of forms: the player has marked one. */
  bool has_pick;
  SpEnlightenment enlightenment;
} SpListing;

/* What lasts from one screen to the next. */
struct SpScreenReader {
  SpSeen *seen;
  /* The menu that was seen last. */
  SpListing menu;
  guint sight;
  /* The curses interface keeps old messages in view. These are the ones that have been read. */
  GHashTable *old_messages;
};

/* The reading of one grid. */
typedef struct {
  struct SpScreenReader *reader;
  SpSeen *seen;
  bool is_recording;
  /* It has a map and messages, so a line that means nothing is no surprise. */
  bool is_screen;
  bool has_side_inventory;
  bool has_menu;
  bool has_status;
  GHashTable *messages;
  guint n_unread;
  char *first_unread;

  const SpPane *pane;
  const SpPaneLine *lines;
  /* Where the pane's longest line ends. */
  int widest;
  SpListing *listing;
} SpReading;

/* Whether a message is in view for the first time. */
bool sp_reading_is_new_message(SpReading *self, const char *message);

/* Reads @entry, which is on the pane's line at *@index, and moves past any rows that it wraps onto.
 */
void sp_reading_take_lettered_item(SpReading *self, const SpItemLine *entry, guint *index);

/* Reads a line with no letter, if it is an item in a list or a name that the player has typed. */
bool sp_reading_take_bare_item(SpReading *self, char *line);

/* At the end of a pane: if its list is now whole, whatever that leaves out is gone. */
void sp_reading_finish_list(SpReading *self);
