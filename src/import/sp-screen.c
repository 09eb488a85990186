/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/sp-screen.h"

#include "base/sp-error.h"
#include "base/sp-text.h"
#include "import/sp-screen-text.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  /* The game's names stop at 256 bytes; the rest is room for a map beside them. */
  MAX_LINE_BYTES = 600,
};

#define GAME_VERSION_LINE "Playing dNetHack v3.25.0"

typedef enum {
  SECTION_TOP,
  SECTION_INVENTORY,
  SECTION_CONTAINER,
  SECTION_ATTRIBUTES,
  SECTION_SKILLS,
  SECTION_MESSAGES,
  SECTION_OTHER,
} Section;

/* The class of item that the inventory is listing. */
typedef enum {
  HEADING_NONE,
  HEADING_GEAR,
  /* Some tools are weapons, lightsabers among them. */
  HEADING_TOOLS,
  HEADING_OTHER,
} Heading;

static const struct {
  const char *heading;
  Section section;
} SECTIONS[] = {
    {"Your inventory", SECTION_INVENTORY},    {"Contents of ", SECTION_CONTAINER},
    {"Final Attributes", SECTION_ATTRIBUTES}, {"Your skills at the end", SECTION_SKILLS},
    {"Latest messages", SECTION_MESSAGES},    {"Spells known", SECTION_OTHER},
    {"Vanquished creatures", SECTION_OTHER},  {"Genocided", SECTION_OTHER},
    {"Voluntary challenges", SECTION_OTHER},
};

static const char *const GEAR_HEADINGS[] = {"Weapons", "Armor", "Belts", "Rings", NULL};
static const char *const OTHER_HEADINGS[] = {
    "Amulets", "Boulders/Statues", "Chains", "Coins",      "Comestibles", "Gems",  "Iron balls",
    "Potions", "Scrolls",          "Slabs",  "Spellbooks", "Tiles",       "Wands", NULL,
};

/* Lines of the game's menus that say nothing. */
static const char *const FURNITURE[] = {
    "(end)",
    "(none)",
    "Current Attributes:",
    "Current skills:",
    "Fighting Skills",
    "Spellcasting Skills",
    "Weapon Skills",
    "Pick a skill to advance:",
    NULL,
};

typedef struct {
  SpScreen *screen;
  SpImportNotes *notes;
  Section section;
  /* Each SP_BIT() is a Section. */
  guint sections_seen;
  Heading heading;

  guint n_stale_items;
  guint n_unread;
  const char *first_unread;
} Reader;

static bool
find_section(const char *line, Section *section)
{
  for (gsize i = 0; i < G_N_ELEMENTS(SECTIONS); i++) {
    if (g_str_has_prefix(line, SECTIONS[i].heading)) {
      *section = SECTIONS[i].section;
      return true;
    }
  }
  return false;
}

static bool
read_heading(Reader *self, const char *line)
{
  /* On the screen, a menu has the map to its left. */
  const char *title = line + strspn(line, " |-.#+@<>{}_^`");

  if (g_strv_contains(GEAR_HEADINGS, title))
    self->heading = HEADING_GEAR;
  else if (g_str_equal(title, "Tools"))
    self->heading = HEADING_TOOLS;
  else if (g_strv_contains(OTHER_HEADINGS, title))
    self->heading = HEADING_OTHER;
  else if (find_section(line, &self->section))
    self->heading = HEADING_NONE;
  else
    return g_strv_contains(FURNITURE, title);
  self->sections_seen |= SP_BIT(self->section);
  return true;
}

/* Where the "a - " or "a) " of an inventory line starts, or NULL. */
static char *
find_letter(char *line)
{
  const char *named = strstr(line, " named ");

  for (char *at = line; *at && (!named || at < named); at++) {
    bool is_letter = (g_ascii_isalpha(*at) || *at == '$' || *at == '#') &&
                     (at == line || !g_ascii_isalnum(at[-1]));

    if (is_letter && g_str_has_prefix(at + 1, ") ") && at == line)
      return at;
    if (is_letter && (g_str_has_prefix(at + 1, " - ") || g_str_has_prefix(at + 1, " + ")) &&
        (g_ascii_isalnum(at[4]) || (at[4] && strchr("+-", at[4]) && g_ascii_isdigit(at[5]))))
      return at;
  }
  return NULL;
}

/* Takes off what a message, a menu or a window's border puts round an item's name. */
static char *
trim_name(char *text)
{
  static const char *const openings[] = {"You see here ", "You feel here "};
  char *more = strstr(text, "--More--");
  char *end = more ? more : text + strlen(text);

  while (end > text && strchr(" .|", end[-1]))
    end--;
  *end = '\0';
  for (gsize i = 0; i < G_N_ELEMENTS(openings); i++)
    if (g_str_has_prefix(text, openings[i]))
      return text + strlen(openings[i]);
  return text + strspn(text, " |");
}

static bool
could_be_gear(const Reader *self, const SpScreenItem *item)
{
  static const char *const classes[] = {"potion", "scroll", "spellbook", "wand", "gold piece"};

  if (self->heading != HEADING_NONE)
    return self->heading == HEADING_GEAR;
  for (gsize i = 0; i < G_N_ELEMENTS(classes); i++)
    if (strstr(item->text, classes[i]))
      return false;
  /* A dumplog identifies everything, so gear there shows its enchantment. */
  return item->name.has_enchantment || !self->screen->is_dumplog;
}

static void
note_unknown_item(Reader *self, const SpScreenItem *item)
{
  const SpItemName *name = &item->name;

  if (sp_item_name_is_in_use(name))
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_UNRECOGNISED, item->text,
                        _("In use, but unknown to the planner. The figures leave it out."));
  else if (could_be_gear(self, item))
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_UNRECOGNISED, item->text,
                        _("Not one of the planner's melee weapons, armor or rings."));
  else
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_LEFT_OUT, item->text, "%s", "");
}

/* A line of prose may happen to end in "bar" or "tooth", and a fruit may have any name. A pasted
 * heading may be left over from the piece before. */
static bool
is_mistaken(const Reader *self, const SpScreenItem *item, bool has_marks)
{
  if (self->heading == HEADING_OTHER)
    return self->screen->is_dumplog || !has_marks;
  if (has_marks || !item->name.unknown_words)
    return false;
  return self->heading == HEADING_TOOLS || (!item->is_listed && !item->name.has_buc);
}

static bool
read_item(Reader *self, char *text, bool is_listed)
{
  SpScreenItem item = {.text = trim_name(text), .is_listed = is_listed};
  SpItemName *name = &item.name;
  bool has_marks;

  sp_item_name_parse(name, item.text, self->screen->is_dumplog);
  has_marks = name->has_enchantment || name->use != SP_ITEM_USE_NONE || name->item.lit;
  if (self->section == SECTION_CONTAINER && self->screen->is_dumplog)
    name->use = SP_ITEM_USE_NONE;

  if (is_mistaken(self, &item, has_marks))
    name->item.type = NULL;

  if (name->item.type) {
    g_array_append_val(self->screen->items, item);

    return true;
  }
  sp_item_name_clear(name);
  if (!is_listed && !has_marks && !name->has_buc)
    return false;
  note_unknown_item(self, &item);
  return true;
}

static char *
skip_letter(char *letter)
{
  return letter + strlen(letter[1] == ')' ? "a) " : "a - ");
}

static void
read_dumplog_line(Reader *self, char *line)
{
  SpShownCharacter *character = &self->screen->character;
  char *letter = find_letter(line);

  switch (self->section) {
  case SECTION_TOP:
    if (letter == line)
      read_item(self, skip_letter(letter), true);
    else
      sp_shown_character_read_status(character, line, self->notes);
    break;
  case SECTION_INVENTORY:
  case SECTION_CONTAINER:
    read_item(self, letter == line ? skip_letter(letter) : line, true);
    break;
  case SECTION_ATTRIBUTES:
    sp_shown_character_read_sentence(character, line);
    break;
  case SECTION_SKILLS:
    sp_shown_character_read_skill(character, line, self->notes);
    break;
  case SECTION_MESSAGES:
  case SECTION_OTHER:
    break;
  }
}

static bool
read_character_piece(Reader *self, const char *line)
{
  SpShownCharacter *character = &self->screen->character;

  return sp_shown_character_read_skill(character, line, self->notes) ||
         sp_shown_character_read_status(character, line, self->notes) ||
         sp_shown_character_read_sentence(character, line) ||
         (!character->role && sp_shown_character_read_identity(character, line) && character->role);
}

static bool
read_piece(Reader *self, char *line)
{
  char *letter = find_letter(line);
  bool is_spell = g_str_has_suffix(line, "%");

  if (!strstr(line, " named ") && (!letter || strchr(line, '[')) &&
      read_character_piece(self, line))
    return true;
  if (!letter)
    return read_item(self, line, self->section == SECTION_CONTAINER);
  if (is_spell)
    return false;

  /* A long menu reaches down beside the status lines. */
  if (letter > line) {
    letter[-1] = '\0';
    read_character_piece(self, line);
  }
  return read_item(self, skip_letter(letter), true);
}

/* A message may repeat a heading, but not that of a part which is still to come. */
static bool
ends_messages(const Reader *self, const char *line)
{
  Section section;

  return find_section(line, &section) && section != SECTION_CONTAINER &&
         !SP_HAS(self->sections_seen, section);
}

/* False for a line that the player should hear was passed over. */
static bool
read_line(Reader *self, char *line)
{
  if (self->section == SECTION_MESSAGES && !ends_messages(self, line)) {
    self->n_stale_items += find_letter(line) == line;
    return true;
  }
  if (strlen(line) > MAX_LINE_BYTES)
    return false;
  if (read_heading(self, line))
    return true;
  if (!self->screen->is_dumplog)
    return read_piece(self, line);
  read_dumplog_line(self, line);
  return true;
}

static void
note_lines_passed_over(const Reader *self)
{
  if (self->n_stale_items > 0)
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_LEFT_OUT, "Latest messages",
                        ngettext("%u line there names an item as it was earlier.",
                                 "%u lines there name items as they were earlier.",
                                 self->n_stale_items),
                        self->n_stale_items);
  if (self->n_unread > 0) {
    g_autofree char *first = sp_text_quote(self->first_unread);

    sp_import_notes_add(
        self->notes, SP_IMPORT_NOTE_UNRECOGNISED, first,
        ngettext("%u line is no status line, item or skill.",
                 "%u lines, of which this is the first, are no status line, item or skill.",
                 self->n_unread),
        self->n_unread);
  }
}

/* Splits @text in place. */
static GPtrArray *
split_lines(char *text, GError **error)
{
  g_autoptr(GPtrArray) lines = g_ptr_array_new();

  for (char *end; (end = strchr(text, '\n')); text = end + 1) {
    if (lines->len == SP_SCREEN_MAX_LINES) {
      g_set_error(error, SP_ERROR, SP_ERROR_TOO_LARGE,
                  _("it has more than %d lines, which is the limit"), SP_SCREEN_MAX_LINES);
      return NULL;
    }
    *end = '\0';
    g_ptr_array_add(lines, text);
  }
  return g_steal_pointer(&lines);
}

static bool
is_version_line(const char *line)
{
  return g_str_has_prefix(line, "Playing ") && strstr(line, "Hack");
}

/* A dumplog opens with who the character is, and has a version or a heading further down. Sets
 * @start to the line after that opening, or leaves it alone. */
static bool
read_opening(Reader *self, GPtrArray *lines, guint *start, GError **error)
{
  SpShownCharacter *character = &self->screen->character;
  char **line = (char **)lines->pdata;
  Section section = SECTION_CONTAINER;
  guint end = 0;

  while (end < lines->len && !is_version_line(line[end]) &&
         (!find_section(line[end], &section) || section == SECTION_CONTAINER))
    end++;
  if (end == lines->len)
    return true;

  for (guint i = 0; i < end && !self->screen->is_dumplog; i++) {
    if (strlen(line[i]) > MAX_LINE_BYTES || !sp_shown_character_read_identity(character, line[i]))
      continue;
    if (!character->role) {
      g_autofree char *identity =
          sp_text_quote(g_strrstr(line[i], ", ") ? g_strrstr(line[i], ", ") + 2 : line[i]);

      return sp_fail(error, SP_ERROR_INVALID, _("%s is no character that dNetHack 3.25.0 offers"),
                     identity);
    }
    self->screen->is_dumplog = true;

    *start = i + 1;
  }
  if (is_version_line(line[end]) && !g_str_has_prefix(line[end], GAME_VERSION_LINE))
    sp_import_notes_add(self->notes, SP_IMPORT_NOTE_GUESSED, line[end],
                        _("Read as dNetHack 3.25.0, whose rules the planner follows."));
  return true;
}

static void
read_lines(Reader *self, GPtrArray *lines, guint start)
{
  for (guint i = start; i < lines->len; i++) {
    char *line = g_ptr_array_index(lines, i);

    if (is_version_line(line) && self->section != SECTION_TOP) {
      sp_import_notes_add(self->notes, SP_IMPORT_NOTE_UNRECOGNISED, _("A second dumplog"),
                          _("Only the first one in the text was read."));
      return;
    }
    if (!read_line(self, line) && self->n_unread++ == 0)
      self->first_unread = line;
  }
}

static bool
refuse(const Reader *self, GError **error)
{
  SpImportNoteKind kind = sp_import_notes_count(self->notes, SP_IMPORT_NOTE_UNRECOGNISED) > 0
                              ? SP_IMPORT_NOTE_UNRECOGNISED
                              : SP_IMPORT_NOTE_LEFT_OUT;
  g_autofree char *first = NULL;

  if (!*self->screen->text)
    return sp_fail(error, SP_ERROR_INVALID, "%s", _("there is no character in it: it is empty"));
  if (sp_import_notes_count(self->notes, kind) == 0)
    return sp_fail(error, SP_ERROR_INVALID, "%s",
                   _("there is no character in it: it is no dumplog, and has none of dNetHack's "
                     "status lines, items or skills"));

  first = sp_text_quote(sp_import_notes_get(self->notes, kind, 0)->subject);
  return sp_fail(error, SP_ERROR_INVALID,
                 _("there is no character in it: %s is no status line, skill, melee weapon, armor "
                   "or ring that the planner knows"),
                 first);
}

static void
clear_item(gpointer data)
{
  SpScreenItem *item = data;

  sp_item_name_clear(&item->name);
}

SpScreen *
sp_screen_new(const char *text, SpImportNotes *notes, GError **error)
{
  g_autoptr(SpScreen) self = g_new0(SpScreen, 1);
  g_autoptr(GPtrArray) lines = NULL;
  Reader reader = {.screen = self, .notes = notes};
  guint start = 0;

  self->text = sp_screen_text_clean(text);
  self->items = g_array_new(FALSE, FALSE, sizeof(SpScreenItem));
  g_array_set_clear_func(self->items, clear_item);

  lines = split_lines(self->text, error);
  if (!lines || !read_opening(&reader, lines, &start, error))
    return NULL;
  read_lines(&reader, lines, start);
  if (self->items->len == 0 && sp_shown_character_is_empty(&self->character)) {
    refuse(&reader, error);
    return NULL;
  }
  note_lines_passed_over(&reader);
  return g_steal_pointer(&self);
}

void
sp_screen_free(SpScreen *self)
{
  sp_shown_character_clear(&self->character);
  g_array_unref(self->items);
  g_free(self->text);
  g_free(self);
}
