/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/text/sp-dumplog.h"

#include "base/sp-error.h"
#include "base/sp-text.h"
#include "import/screen/sp-item-line.h"
#include "import/text/sp-plain-text.h"

#include <glib/gi18n.h>

enum {
  /* The game's names stop at 256 bytes. */
  MAX_LINE_BYTES = 600,
};

#define GAME_VERSION_LINE "Playing dNetHack v3.25.0"

typedef enum {
  SECTION_TOP,
  SECTION_INVENTORY,
  SECTION_CONTAINER,
  SECTION_ATTRIBUTES,
  SECTION_SKILLS,
  SECTION_SPELLS,
  SECTION_MESSAGES,
  SECTION_OTHER,
} Section;

static const struct {
  const char *heading;
  Section section;
} SECTIONS[] = {
    {"Your inventory", SECTION_INVENTORY},    {"Contents of ", SECTION_CONTAINER},
    {"Final Attributes", SECTION_ATTRIBUTES}, {"Your skills at the end", SECTION_SKILLS},
    {"Latest messages", SECTION_MESSAGES},    {"Spells known", SECTION_SPELLS},
    {"Vanquished creatures", SECTION_OTHER},  {"Genocided", SECTION_OTHER},
    {"Voluntary challenges", SECTION_OTHER},
};

typedef struct {
  SpSeen *seen;
  Section section;
  /* Each SP_BIT() is a Section. */
  guint sections_seen;
  SpHeading heading;
  guint n_stale_items;
} Reader;

/* The next line that has words, with single spaces; NULL at the end. */
static char *
next_line(const char **at)
{
  while (**at) {
    gsize length = strcspn(*at, "\n");
    g_autofree char *raw = g_strndup(*at, length);
    g_autofree char *line = sp_plain_text_squeeze(raw);

    *at += length + ((*at)[length] == '\n');
    if (*line && strlen(line) <= MAX_LINE_BYTES)
      return g_steal_pointer(&line);
  }
  return NULL;
}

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
is_version_line(const char *line)
{
  return g_str_has_prefix(line, "Playing ") && strstr(line, "Hack");
}

/* The line that says who the character is, and moves *@at past it; or NULL. */
static char *
find_opening(const char **at)
{
  g_autofree char *opening = NULL;
  const char *rest = *at;

  for (char *next; (next = next_line(&rest));) {
    g_autofree char *line = next;
    SpIdentity identity;
    Section section;

    if (is_version_line(line) || (find_section(line, &section) && section != SECTION_CONTAINER))
      return g_steal_pointer(&opening);
    if (!opening && sp_identity_read_opening(&identity, line)) {
      opening = g_steal_pointer(&line);
      *at = rest;
    }
  }
  return NULL;
}

bool
sp_dumplog_detect(const char *text)
{
  g_autofree char *opening = find_opening(&text);

  return opening != NULL;
}

static void
add_item(Reader *self, const char *name)
{
  SpInventoryLine line = {name, .heading = self->heading};

  line.place = self->section == SECTION_CONTAINER ? SP_LINE_IN_CONTAINER : SP_LINE_IN_INVENTORY;
  sp_inventory_put(&self->seen->inventory, &line);
}

/* A message may repeat a heading, but not that of a part which is still to come. */
static bool
ends_messages(const Reader *self, const char *line)
{
  Section section;

  return find_section(line, &section) && section != SECTION_CONTAINER &&
         !SP_HAS(self->sections_seen, section);
}

static bool
read_heading(Reader *self, const char *line)
{
  SpHeading heading = sp_heading_find(line);

  if (heading == SP_HEADING_NONE && !find_section(line, &self->section))
    return g_str_equal(line, "(none)");
  self->heading = heading;
  self->sections_seen |= SP_BIT(self->section);
  return true;
}

static void
read_line(Reader *self, const char *line)
{
  SpSeen *seen = self->seen;
  SpItemLine entry;
  bool has_letter = sp_item_line_find(&entry, line) && entry.start == line;
  SpShown alignment;

  if (self->section == SECTION_MESSAGES && !ends_messages(self, line)) {
    self->n_stale_items += has_letter;
    return;
  }
  if (read_heading(self, line))
    return;

  switch (self->section) {
  case SECTION_TOP:
    if (has_letter)
      add_item(self, entry.name);
    else
      sp_status_read(&seen->status, &alignment, line, false, seen->notes);
    break;
  case SECTION_INVENTORY:
  case SECTION_CONTAINER:
    add_item(self, has_letter ? entry.name : line);
    break;
  case SECTION_ATTRIBUTES:
    sp_enlightenment_read(&seen->enlightenment, line);
    break;
  case SECTION_SKILLS:
    sp_training_read_skill(&seen->training, line, seen->notes);
    break;
  case SECTION_SPELLS:
    if (has_letter)
      sp_training_read_spell(&seen->training, entry.name, seen->notes);
    break;
  case SECTION_MESSAGES:
  case SECTION_OTHER:
    break;
  }
}

static void
read_lines(Reader *self, const char *at)
{
  SpImportNotes *notes = self->seen->notes;

  for (char *next; (next = next_line(&at));) {
    g_autofree char *line = next;

    if (!is_version_line(line)) {
      read_line(self, line);
    } else if (self->section != SECTION_TOP) {
      sp_import_notes_add(notes, SP_IMPORT_NOTE_UNRECOGNISED, _("A second dumplog"),
                          _("Only the first one in the text was read."));
      return;
    } else if (!g_str_has_prefix(line, GAME_VERSION_LINE)) {
      sp_import_notes_add_once(notes, SP_IMPORT_NOTE_GUESSED, line,
                               _("Read as dNetHack 3.25.0, whose rules the planner follows."));
    }
  }
}

SpSeen *
sp_dumplog_read(const char *text, GError **error)
{
  g_autoptr(SpSeen) seen = sp_seen_new(SP_SOURCE_DUMPLOG);
  g_autofree char *opening = find_opening(&text);
  Reader reader = {seen};

  g_return_val_if_fail(opening, NULL);

  sp_identity_read_opening(&seen->identity, opening);
  if (!seen->identity.role) {
    g_autofree char *description = sp_text_quote(g_strrstr(opening, ", ") + strlen(", "));

    g_set_error(error, SP_ERROR, SP_ERROR_INVALID,
                _("%s is no character that dNetHack 3.25.0 offers"), description);
    return NULL;
  }
  sp_seen_mark(seen, SP_PART_IDENTITY);

  read_lines(&reader, text);
  seen->enlightenment.is_whole = SP_HAS(reader.sections_seen, SECTION_ATTRIBUTES);
  seen->inventory.is_whole = SP_HAS(reader.sections_seen, SECTION_INVENTORY);
  if (reader.n_stale_items > 0)
    sp_import_notes_add(seen->notes, SP_IMPORT_NOTE_LEFT_OUT, "Latest messages",
                        ngettext("%u line there names an item as it was earlier.",
                                 "%u lines there name items as they were earlier.",
                                 reader.n_stale_items),
                        reader.n_stale_items);
  return g_steal_pointer(&seen);
}
