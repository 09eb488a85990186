/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/screen/sp-reading.h"

#include "import/seen/sp-item-name.h"
#include "import/text/sp-plain-text.h"

#include <glib/gi18n.h>

bool
sp_reading_is_new_message(SpReading *self, const char *message)
{
  g_hash_table_add(self->messages, g_strdup(message));
  return !g_hash_table_contains(self->reader->old_messages, message);
}

static void
add_item(SpReading *self, SpInventoryLine line)
{
  SpListing *listing = self->listing;
  SpInventory *inventory = &self->seen->inventory;

  line.heading = listing->heading;
  line.sight = self->reader->sight;
  if (listing->list == SP_LIST_CONTAINER) {
    line.letter = 0;
    line.place = SP_LINE_IN_CONTAINER;
    line.container = listing->container;
  }
  /* A recording cannot tell when something leaves a container, or the floor. */
  if (self->is_recording && !line.letter)
    return;
  sp_inventory_put(inventory, &line);

  listing->letters |= sp_letter_set_of(line.letter);
  if (!listing->has_title)
    listing->uses |= SP_BIT(sp_item_line_find_use(line.text));
}

static void
leave_out(const SpReading *self, const char *name)
{
  if (!self->is_recording)
    sp_import_notes_add_once(self->seen->notes, SP_IMPORT_NOTE_LEFT_OUT, name,
                             _("It lies on the floor."));
}

static bool
is_continuation(const SpReading *self, guint index)
{
  const char *text = index < self->pane->n_lines ? self->lines[index].text : "";

  return g_str_has_prefix(text, "   ") && text[strspn(text, " ")] && !strstr(text, "(Page ");
}

/* Takes off the full stop and the "--More--" that end a message, and says whether there were any.
 */
static bool
trim_message(char *text)
{
  char *more = strstr(text, "--More--");
  char *end = more ? more : text + strlen(text);
  bool is_message = more != NULL;

  for (; end > text && strchr(" .|", end[-1]); end--)
    is_message |= end[-1] == '.';
  *end = '\0';
  return is_message;
}

static bool
may_be_cut(const SpReading *self, const SpPaneLine *line)
{
  /* The cut may have fallen on a space. */
  if (line->room != G_MAXINT)
    return line->room <= 1;
  return line->end >= MAX(self->widest, SP_NARROWEST_EDGE) - 1 &&
         (self->pane->kind != SP_PANE_MENU || self->pane->left <= SP_WIDEST_MARGIN);
}

void
sp_reading_take_lettered_item(SpReading *self, const SpItemLine *entry, guint *index)
{
  const SpPaneLine *line = &self->lines[*index];
  bool wraps = self->pane->kind == SP_PANE_BOX && sp_item_line_is_in_menu(line->text);
  bool is_listed = self->pane->kind == SP_PANE_COLUMN || entry->is_curses ||
                   (self->pane->kind == SP_PANE_MENU && self->pane->page > 0);
  g_autoptr(GString) joined = g_string_new(entry->name);
  g_autofree char *name = NULL;
  char *next_message;
  bool is_message;

  while (entry->is_curses && line->text[0] != entry->letter && is_continuation(self, *index + 1))
    g_string_append(joined, self->lines[++*index].text);
  if (!is_listed && !strchr(joined->str, '.') && *index + 1 < self->pane->n_lines) {
    const char *next = self->lines[*index + 1].text;
    SpItemLine other;

    if (self->is_screen && (g_str_has_suffix(next, ".") || strstr(next, ".--More--")) &&
        !g_ascii_isupper(*next) && !sp_item_line_find(&other, next))
      g_string_append_printf(joined, " %s", self->lines[++*index].text);
  }
  name = sp_plain_text_squeeze(joined->str);
  next_message = is_listed || !self->is_screen ? NULL : strstr(name, ". ");
  if (next_message && !strstr(name, " named "))
    next_message[1] = '\0';
  is_message = trim_message(name) && !is_listed;

  if (self->listing->list == SP_LIST_FOREIGN) {
    leave_out(self, name);
    return;
  }
  /* Messages are older than an inventory that is always in view. */
  if (is_message && (self->has_side_inventory || !sp_reading_is_new_message(self, entry->start)))
    return;
  /* In a recording, the rest are what is left of a menu that is half drawn or half erased. */
  if (self->is_recording && !is_message && self->pane->kind == SP_PANE_LOOSE &&
      (!entry->is_curses || line->text[0] == ' '))
    return;
  if (self->listing->list == SP_LIST_FLOOR ||
      (self->listing->list == SP_LIST_CONTAINER && self->pane->kind == SP_PANE_LOOSE))
    *self->listing = (SpListing){SP_LIST_NONE};
  add_item(self, (SpInventoryLine){name, entry->letter,
                                   .may_be_cut = !wraps && !is_message && may_be_cut(self, line)});
}

bool
sp_reading_take_bare_item(SpReading *self, char *line)
{
  const char *name = line + strspn(line, " |");
  bool is_on_floor =
      sp_skip_words(&name, "You see here ") || sp_skip_words(&name, "You feel here ");
  SpItemName parsed;
  bool is_item;

  trim_message(line);
  if (self->listing->list == SP_LIST_FLOOR || (is_on_floor && self->is_screen)) {
    leave_out(self, name);
    return true;
  }
  if (self->listing->list == SP_LIST_CONTAINER) {
    add_item(self, (SpInventoryLine){name});
    return true;
  }
  if (self->is_screen)
    return false;

  sp_item_name_parse(&parsed, name, 0);
  /* A line of prose may happen to end in "bar" or "tooth". */
  is_item = sp_item_name_has_marks(&parsed) || parsed.has_buc ||
            (parsed.item.type && !parsed.unknown_words);
  sp_item_name_clear(&parsed);
  if (is_item)
    add_item(self, (SpInventoryLine){name, .place = SP_LINE_TYPED});
  return is_item;
}

/* No other list has what is wielded beside what is worn, and nothing else. */
static bool
lists_all_in_use(const SpReading *self)
{
  const SpListing *listing = self->listing;

  return listing->heading != SP_HEADING_NONE && listing->has_first_page &&
         self->pane->page == self->pane->n_pages && !SP_HAS(listing->uses, SP_ITEM_USE_NONE) &&
         SP_HAS(listing->uses, SP_ITEM_USE_WIELDED) && SP_HAS(listing->uses, SP_ITEM_USE_WORN);
}

void
sp_reading_finish_list(SpReading *self)
{
  const SpListing *listing = self->listing;
  SpInventory *inventory = &self->seen->inventory;
  int n_letters = __builtin_popcountll(listing->letters);

  if (listing->n_items.is_shown && n_letters >= listing->n_items.value)
    sp_inventory_keep_only(inventory, listing->letters);
  else if (self->has_menu && self->pane->kind != SP_PANE_LOOSE && lists_all_in_use(self))
    sp_inventory_use_only(inventory, listing->letters);
  else if (n_letters == 0 || listing->list != SP_LIST_INVENTORY)
    return;
  sp_seen_mark(self->seen, SP_PART_INVENTORY);
}
