/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/screen/sp-screen.h"

#include "base/sp-text.h"
#include "import/screen/sp-reading.h"
#include "import/text/sp-plain-text.h"

#include <glib/gi18n.h>

enum {
  /* Text with status lines and this many rows is a whole screen. */
  FEWEST_SCREEN_ROWS = 20,
  MAX_OLD_MESSAGES = 256,
};

static const struct {
  const char *start;
  SpList list;
} TITLES[] = {
    {"Your inventory", SP_LIST_INVENTORY},
    {"What would you like to drop", SP_LIST_INVENTORY},
    {"Contents of ", SP_LIST_CONTAINER},
    {"Take out what", SP_LIST_CONTAINER},
    {"Things that ", SP_LIST_FLOOR},
    {"Other things that ", SP_LIST_FLOOR},
    {"Pick up what", SP_LIST_FOREIGN},
    {"Discoveries", SP_LIST_FOREIGN},
    {"Current Attributes:", SP_LIST_ENLIGHTENMENT},
    {"Final Attributes", SP_LIST_ENLIGHTENMENT},
    {"Current Status:", SP_LIST_HINTS},
    {"Latest messages", SP_LIST_HISTORY},
    {"Vanquished creatures", SP_LIST_HISTORY},
    {"Genocided", SP_LIST_HISTORY},
    {"Voluntary challenges", SP_LIST_HISTORY},
    {"Your skills at the end", SP_LIST_NONE},
    {"Current skills:", SP_LIST_NONE},
    {"Pick a skill", SP_LIST_NONE},
    {"Spells known", SP_LIST_NONE},
};

static bool
any_line(const SpPanes *panes, const SpPane *pane, bool (*test)(const char *line))
{
  for (guint i = 0; i < pane->n_lines; i++)
    if (test(sp_panes_lines(panes, pane)[i].text))
      return true;
  return false;
}

static bool
is_inventory_title(const char *line)
{
  return g_str_has_prefix(line, SP_INVENTORY_TITLE);
}

static bool
find_title(const char *line, SpList *list)
{
  for (gsize i = 0; g_ascii_isupper(*line) && i < G_N_ELEMENTS(TITLES); i++) {
    if (g_str_has_prefix(line, TITLES[i].start)) {
      *list = TITLES[i].list;
      return true;
    }
  }
  return false;
}

/* A window that the player has opened, rather than one that is always there. */
static bool
is_menu(const SpPanes *panes, const SpPane *pane)
{
  SpList list;

  return pane->kind == SP_PANE_MENU ||
         (pane->kind == SP_PANE_BOX &&
          (pane->page > 0 || find_title(sp_panes_lines(panes, pane)->text, &list) ||
           any_line(panes, pane, sp_item_line_is_in_menu)));
}

static bool
read_title(SpReading *self, const char *line)
{
  SpListing listing = {SP_LIST_INVENTORY};
  SpHeading heading = sp_heading_find(line + strspn(line, " |-.#+@<>{}_^`"));

  if (heading != SP_HEADING_NONE) {
    self->listing->heading = heading;
    return true;
  }
  if (!sp_item_line_read_title(line, &self->seen->inventory.weight, &listing.n_items) &&
      !find_title(line, &listing.list))
    return false;

  if (listing.list == SP_LIST_CONTAINER) {
    listing.container = g_str_hash(line);
    sp_inventory_empty_container(&self->seen->inventory, listing.container);
  }
  listing.has_title = true;
  *self->listing = listing;
  return true;
}

static bool
read_sentence(SpReading *self, const char *line)
{
  SpListing *listing = self->listing;
  bool is_listed = listing->list == SP_LIST_ENLIGHTENMENT || listing->list == SP_LIST_HINTS;

  /* Anywhere else on a screen it is a message, and may be old. */
  if (!is_listed && self->is_screen && self->pane->page <= 1 && self->pane->kind != SP_PANE_MENU)
    return false;
  if (listing->list == SP_LIST_HINTS) {
    if (sp_enlightenment_read_hint(&self->seen->enlightenment, line))
      sp_seen_mark(self->seen, SP_PART_HINTS);
    return g_str_has_suffix(line, ".");
  }
  if (listing->list == SP_LIST_ENLIGHTENMENT && sp_enlightenment_is_last_line(line))
    listing->enlightenment.is_whole = true;
  else if (!sp_enlightenment_read(&listing->enlightenment, line))
    return is_listed && g_str_has_suffix(line, ".");

  sp_enlightenment_update(&self->seen->enlightenment, &listing->enlightenment);
  sp_seen_mark(self->seen, SP_PART_ENLIGHTENMENT);
  return true;
}

static bool
read_status(SpReading *self, const char *text, bool is_cut)
{
  SpSeen *seen = self->seen;

  if (!sp_status_read(&seen->status, &seen->identity.alignment, text, is_cut, seen->notes))
    return false;
  if (!sp_status_is_empty(&seen->status))
    sp_seen_mark(seen, SP_PART_STATUS);
  return true;
}

/* The name stands before the attributes, or over the hit points, or over the dungeon's name. */
static bool
read_player_title(SpReading *self, const char *line, guint index)
{
  guint n_below = self->pane->n_lines - index - 1;
  SpIdentity identity;

  if (!strstr(line, " St:") &&
      !(n_below > 0 && g_str_has_prefix(self->lines[index + 1].text, "HP:")) &&
      !(n_below > 2 && g_str_has_prefix(self->lines[index + 3].text, "Strength:")))
    return false;
  /* A menu over the start of the line may leave the end of the name. */
  if (!sp_identity_read_title(&identity, line) || !g_ascii_isupper(identity.name[0]))
    return false;
  sp_seen_meet(self->seen, &identity);
  return true;
}

static bool
read_training(SpReading *self, const char *line, const SpItemLine *entry)
{
  SpSeen *seen = self->seen;
  SpShown form = seen->training.form;

  if (sp_training_read_skill(&seen->training, line, seen->notes)) {
    sp_seen_mark(seen, SP_PART_SKILLS);
    return true;
  }
  if (entry ? sp_training_read_spell(&seen->training, entry->name, seen->notes)
            : g_str_has_prefix(line, "You don't know any spells") && self->is_recording) {
    sp_seen_mark(seen, SP_PART_SPELLS);
    return true;
  }
  if (!entry || !sp_training_read_form(&seen->training, entry->name, entry->is_picked))
    return false;
  /* The menu still calls the old form active once the player has picked another. */
  if (self->listing->has_pick)
    seen->training.form = form;
  self->listing->has_pick |= entry->is_picked;
  sp_seen_mark(seen, SP_PART_FORM);
  return true;
}

/* False for a line that means nothing. */
static bool
read_line(SpReading *self, guint *index)
{
  const SpPaneLine *raw = &self->lines[*index];
  g_autofree char *line = sp_plain_text_squeeze(raw->text);
  bool is_cut = raw->room == 0 || (raw->room == G_MAXINT && raw->end >= SP_NARROWEST_EDGE);
  SpItemLine entry;
  bool has_letter = sp_item_line_find(&entry, line);
  bool has_title;
  SpIdentity identity;

  if (read_title(self, line) || self->listing->list == SP_LIST_HISTORY)
    return true;
  if (!(has_letter && sp_item_line_has_article(entry.name)) && !strstr(line, " named ")) {
    if (read_training(self, line, has_letter ? &entry : NULL) || read_sentence(self, line))
      return true;
    if (sp_identity_read_field(&identity, line)) {
      sp_seen_meet(self->seen, &identity);
      return true;
    }
    has_title = read_player_title(self, line, *index);
    if (!has_letter && (read_status(self, raw->text, is_cut) || has_title))
      return true;
    if (has_letter && self->is_screen && self->listing->heading == SP_HEADING_NONE)
      return false;
  }
  if (!has_letter)
    return sp_reading_take_bare_item(self, line);

  /* A menu that was copied without its last line reaches down beside the status lines. */
  if (entry.start > line) {
    g_autofree char *before = g_strndup(line, (gsize)(entry.start - line - 1));

    read_status(self, before, !strstr(raw->text, "  ") || self->is_screen);
  }
  sp_reading_take_lettered_item(self, &entry, index);
  return true;
}

static bool
has_word(const char *line)
{
  int n_letters = 0;

  for (; *line && n_letters < 3; line++)
    n_letters = g_ascii_isalpha(*line) ? n_letters + 1 : 0;
  return n_letters == 3;
}

static bool
is_furniture(const char *line)
{
  return g_str_has_suffix(line, " Skills") || strstr(line, "(none)") || strstr(line, "(end)") ||
         strstr(line, "welcome") || strstr(line, "You are a ");
}

/* A later page goes on with the list of the one before. The tty interface does not number the pages
 * of enlightenment. */
static void
open_menu(SpReading *self)
{
  SpListing *menu = &self->reader->menu;
  const char *first = self->lines->text;
  SpItemLine entry;

  self->listing = menu;
  if (self->pane->page > 1 ||
      (self->pane->kind == SP_PANE_MENU && self->pane->page == 0 &&
       self->pane->left <= SP_WIDEST_MARGIN && menu->list == SP_LIST_ENLIGHTENMENT))
    return;
  *menu = (SpListing){SP_LIST_NONE, .has_first_page = true};
  /* Under a title that is not known, the letters may be the menu's own. */
  if (self->is_recording && sp_heading_find(first) == SP_HEADING_NONE &&
      !sp_item_line_find(&entry, first) && self->pane->left > 0)
    menu->list = SP_LIST_FOREIGN;
}

static void
read_pane(SpReading *self, const SpPanes *panes, const SpPane *pane, SpListing *of_plain_text)
{
  SpListing own = {SP_LIST_NONE};

  self->pane = pane;
  self->lines = sp_panes_lines(panes, pane);
  self->listing = self->is_screen ? &own : of_plain_text;
  self->reader->sight += self->is_screen;
  self->widest = 0;
  for (guint i = 0; i < pane->n_lines; i++)
    self->widest = MAX(self->widest, self->lines[i].end);
  if (is_menu(panes, pane))
    open_menu(self);

  for (guint i = 0; i < pane->n_lines; i++) {
    const char *text = self->lines[i].text;

    if ((has_word(text) || strchr(text, ':')) && !read_line(self, &i) && !self->is_screen &&
        !is_furniture(text) && self->n_unread++ == 0)
      self->first_unread = sp_plain_text_squeeze(text);
  }
  sp_reading_finish_list(self);
}

/* The welcome is read before all else, since it may start a new game. It can wrap. */
static void
read_welcomes(SpReading *self, const SpPanes *panes, const SpPane *pane)
{
  const SpPaneLine *lines = sp_panes_lines(panes, pane);

  for (guint i = 0; i < pane->n_lines; i++) {
    g_autofree char *joined = NULL;
    g_autofree char *message = NULL;
    SpIdentity identity;

    if (strstr(lines[i].text, "Hack, Copyright") || strstr(lines[i].text, "hack, Copyright"))
      g_hash_table_remove_all(self->reader->old_messages);
    if (!strstr(lines[i].text, "welcome") &&
        (self->is_screen || !strstr(lines[i].text, "You are a ")))
      continue;
    joined = g_strjoin(" ", lines[i].text, i + 1 < pane->n_lines ? lines[i + 1].text : "", NULL);
    message = sp_plain_text_squeeze(joined);
    if (!sp_identity_read_welcome(&identity, message) ||
        !sp_reading_is_new_message(self, lines[i].text))
      continue;
    /* A player often starts again under the same name. */
    if (self->is_recording && strstr(message, "welcome to") &&
        self->seen->parts[SP_PART_IDENTITY].is_seen)
      sp_seen_start_afresh(self->seen);
    sp_seen_meet(self->seen, &identity);
  }
}

static void
survey(SpReading *self, const SpPanes *panes, guint n_rows)
{
  bool has_window = false;

  for (guint i = 0; i < panes->panes->len; i++) {
    const SpPane *pane = &g_array_index(panes->panes, SpPane, i);
    bool is_opened = is_menu(panes, pane);

    has_window |= pane->kind != SP_PANE_LOOSE || pane->left > 0;
    self->has_menu |= is_opened;
    self->has_status |= any_line(panes, pane, sp_status_is_line);
    self->has_side_inventory |=
        !is_opened && pane->kind != SP_PANE_LOOSE && any_line(panes, pane, is_inventory_title);
  }
  self->is_screen =
      self->is_recording || has_window || (self->has_status && n_rows >= FEWEST_SCREEN_ROWS);
}

/* A message counts as gone only when nothing can be hiding it. */
static void
remember_messages(SpReading *self)
{
  GHashTable *old = self->reader->old_messages;
  GHashTableIter iter;
  gpointer message;

  if ((self->has_status && !self->has_menu) || g_hash_table_size(old) > MAX_OLD_MESSAGES)
    g_hash_table_remove_all(old);
  g_hash_table_iter_init(&iter, self->messages);
  while (g_hash_table_iter_next(&iter, &message, NULL)) {
    g_hash_table_add(old, message);
    g_hash_table_iter_steal(&iter);
  }
}

static void
note_unread_lines(const SpReading *self)
{
  g_autofree char *first = sp_text_quote(self->first_unread);

  sp_import_notes_add(
      self->seen->notes, SP_IMPORT_NOTE_UNRECOGNISED, first,
      ngettext("%u line is no status line, item or skill.",
               "%u lines, of which this is the first, are no status line, item or skill.",
               self->n_unread),
      self->n_unread);
}

void
sp_screen_reader_read(SpScreenReader *self, SpGrid *grid)
{
  g_autoptr(GHashTable) messages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  SpReading reading = {self, self->seen, self->seen->source == SP_SOURCE_RECORDING,
                       .messages = messages};
  SpListing of_plain_text = {SP_LIST_NONE};
  g_auto(SpPanes) panes = {NULL};

  sp_panes_find(&panes, grid);
  survey(&reading, &panes, grid->rows->len);
  for (guint i = 0; reading.is_recording && i < panes.panes->len; i++)
    read_welcomes(&reading, &panes, &g_array_index(panes.panes, SpPane, i));
  for (guint i = 0; i < panes.panes->len; i++) {
    const SpPane *pane = &g_array_index(panes.panes, SpPane, i);

    if (!reading.is_recording)
      read_welcomes(&reading, &panes, pane);
    read_pane(&reading, &panes, pane, &of_plain_text);
  }
  remember_messages(&reading);
  if (reading.n_unread > 0)
    note_unread_lines(&reading);
  g_free(reading.first_unread);
}

SpScreenReader *
sp_screen_reader_new(SpSeen *seen)
{
  SpScreenReader *self = g_new0(SpScreenReader, 1);

  self->seen = seen;
  self->old_messages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
sp_screen_reader_free(SpScreenReader *self)
{
  g_hash_table_unref(self->old_messages);
  g_free(self);
}
