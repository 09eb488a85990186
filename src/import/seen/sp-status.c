/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/seen/sp-status.h"

#include "import/seen/sp-identity.h"

#include <glib/gi18n.h>

enum {
  /* The game's armor class and damage reduction fit in a byte. */
  MAX_FIGURE = 255,
  MAX_HIT_POINTS = 20000,
  /* At the side of the screen, the figures stand in a column at least this far in. */
  SIDE_VALUE_COLUMN = 10,
};

/* The labels of one figure. The short may stand anywhere; the long one starts its line. */
typedef struct {
  const char *across;
  const char *side;
} Label;

static const Label ATTRIBUTE_LABELS[] = {
    [SP_ATTRIBUTE_STR] = {"St:", "Strength:"},     [SP_ATTRIBUTE_DEX] = {"Dx:", "Dexterity:"},
    [SP_ATTRIBUTE_CON] = {"Co:", "Constitution:"}, [SP_ATTRIBUTE_INT] = {"In:", "Intelligence:"},
    [SP_ATTRIBUTE_WIS] = {"Wi:", "Wisdom:"},       [SP_ATTRIBUTE_CHA] = {"Ch:", "Charisma:"},
};
G_STATIC_ASSERT(G_N_ELEMENTS(ATTRIBUTE_LABELS) == SP_N_ATTRIBUTES);

/* In the order of SpBodyPart. */
static const char *const PART_LABELS[] = {
    "Head Armor:", "Upper Body Armor:", "Lower Body Armor:", "Hand Armor:", "Foot Armor:"};
G_STATIC_ASSERT(G_N_ELEMENTS(PART_LABELS) == SP_N_BODY_PARTS);

typedef struct {
  const char *text;
  bool is_cut;
  SpImportNotes *notes;
  bool has_label;
} Line;

/* What follows the last such label: the player's name comes first, and may hold one too. */
static const char *
find_value(const Line *line, Label label)
{
  const char *found = label.across ? g_strrstr(line->text, label.across) : NULL;

  if (found && (found == line->text || !g_ascii_isalpha(found[-1])))
    found += strlen(label.across);
  else if (label.side && g_str_has_prefix(line->text, label.side))
    found = line->text + strlen(label.side);
  else
    return NULL;
  return found + strspn(found, " ");
}

static const char *
find_figure(Line *line, Label label)
{
  const char *value = find_value(line, label);

  if (!value || !(g_ascii_isdigit(*value) || *value == '-'))
    return NULL;
  line->has_label = true;
  return value;
}

static void
note_out_of_range(const Line *line, Label label, const char *value)
{
  g_autofree char *subject = g_strdup_printf("%s%.*s", label.across ? label.across : label.side,
                                             (int)strcspn(value, " "), value);

  sp_import_notes_add_once(line->notes, SP_IMPORT_NOTE_UNRECOGNISED, subject,
                           _("The game shows no such value."));
}

static SpShown
parse_figure(const Line *line, Label label, const char *text, int min, int max)
{
  char *end;
  gint64 value = g_ascii_strtoll(text, &end, 10);

  if (line->is_cut && !*end && value >= -max / 10 && value <= max / 10)
    return (SpShown){false};
  if (end > text && value >= min && value <= max)
    return sp_shown((int)value);
  note_out_of_range(line, label, text);
  return (SpShown){false};
}

static void
read_figure(Line *line, Label label, int min, int max, SpShown *figure)
{
  const char *text = find_figure(line, label);

  if (text)
    sp_shown_update(figure, parse_figure(line, label, text, min, max));
}

/* "1", "2", "18", "18/" and "18/5" may each go on. */
static bool
may_go_on(const char *strength)
{
  return g_str_equal(strength, "1") || g_str_equal(strength, "2") ||
         (g_str_has_prefix(strength, "18") && strlen(strength) < strlen("18/50"));
}

static void
read_strength(SpStatus *self, Line *line)
{
  Label label = ATTRIBUTE_LABELS[SP_ATTRIBUTE_STR];
  const char *text = find_figure(line, label);
  g_autofree char *field = text ? g_strndup(text, strcspn(text, " ")) : NULL;
  int index;

  if (!text)
    return;
  self->earlier_body = self->body;
  if (line->is_cut && !strchr(text, ' ') && may_go_on(field))
    return;
  if (sp_strength_parse(field, &index))
    self->body.attributes[SP_ATTRIBUTE_STR] = sp_shown(index);
  else
    note_out_of_range(line, label, text);
}

/* "155(176)", "164 / 169" or "85/115". */
static void
read_hit_points(SpStatus *self, Line *line)
{
  static const Label label = {"HP:", "Hit Points:"};
  const char *at = find_figure(line, label);

  if (!at)
    return;
  at += strspn(at, "-0123456789");
  at += strspn(at, " ");
  if (*at != '(' && *at != '/')
    return;
  at += 1 + strspn(at + 1, " ");
  if (g_ascii_isdigit(*at))
    sp_shown_update(&self->body.max_hp, parse_figure(line, label, at, 1, MAX_HIT_POINTS));
}

static void
read_level(SpStatus *self, Line *line)
{
  static const Label labels[] = {{"Exp:", "Experience:"}, {"Xp:"}};
  static const Label in_menu = {NULL, "experience "};
  static const Label bare = {NULL, "Level:"};
  const char *value = find_value(line, bare);

  for (gsize i = 0; i < G_N_ELEMENTS(labels); i++)
    read_figure(line, labels[i], 1, SP_LEVEL_MAX, &self->level);
  /* A menu can leave just this much of "Dungeon Level:". */
  if (value && value - line->text >= SIDE_VALUE_COLUMN)
    read_figure(line, bare, 1, SP_LEVEL_MAX, &self->level);

  value = find_value(line, in_menu);
  if (value && sp_skip_words(&value, ": ")) {
    line->has_label = true;
    sp_shown_update(&self->level, parse_figure(line, in_menu, value, 1, SP_LEVEL_MAX));
  }
}

static void
read_alignment(Line *line, SpShown *alignment)
{
  const char *at = find_value(line, (Label){NULL, "Alignment:"});

  if (!at && (at = find_value(line, (Label){ATTRIBUTE_LABELS[SP_ATTRIBUTE_CHA].across})))
    at += strspn(at, "0123456789 ");
  if (at && sp_skip_alignment(&at, alignment))
    line->has_label = true;
}

bool
sp_status_read(SpStatus *self, SpShown *alignment, const char *text, bool is_cut,
               SpImportNotes *notes)
{
  Line line = {text + strspn(text, " "), is_cut, notes};

  if (!strchr(text, ':'))
    return false;

  read_strength(self, &line);
  for (int i = SP_ATTRIBUTE_DEX; i < SP_N_ATTRIBUTES; i++)
    read_figure(&line, ATTRIBUTE_LABELS[i], SP_ATTRIBUTE_MIN, SP_ATTRIBUTE_MAX,
                &self->body.attributes[i]);
  read_hit_points(self, &line);
  read_figure(&line, (Label){"AC:", "Armor Class:"}, -MAX_FIGURE, MAX_FIGURE, &self->ac);
  read_figure(&line, (Label){"DR:", "Damage Resist:"}, -MAX_FIGURE, MAX_FIGURE, &self->dr);
  for (int i = 0; i < SP_N_BODY_PARTS; i++)
    read_figure(&line, (Label){NULL, PART_LABELS[i]}, -MAX_FIGURE, MAX_FIGURE,
                &self->dr_by_part[i]);
  read_level(self, &line);
  read_alignment(&line, alignment);

  if (find_figure(&line, (Label){"HD:", "Hit Dice:"})) {
    self->body = self->earlier_body;
    sp_import_notes_add_once(notes, SP_IMPORT_NOTE_UNRECOGNISED, _("Polymorph"),
                             _("The status lines are those of another shape, so their attributes "
                               "and hit points were not taken."));
  }
  return line.has_label;
}

bool
sp_status_is_line(const char *line)
{
  static const char *const labels[] = {"St:", "Ch:", "Dlvl:", "HP:", "Pw:", "AC:", "Xp:", " T:"};

  for (gsize i = 0; strchr(line, ':') && i < G_N_ELEMENTS(labels); i++)
    if (strstr(line, labels[i]))
      return true;
  return false;
}

bool
sp_status_is_empty(const SpStatus *self)
{
  bool is_shown =
      self->level.is_shown || self->ac.is_shown || self->dr.is_shown || self->body.max_hp.is_shown;

  for (int i = 0; i < SP_N_ATTRIBUTES; i++)
    is_shown |= self->body.attributes[i].is_shown;
  for (int i = 0; i < SP_N_BODY_PARTS; i++)
    is_shown |= self->dr_by_part[i].is_shown;
  return !is_shown;
}
