/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/sp-shown-character.h"

#include "catalogue/sp-enum-types.h"
#include "import/sp-name-index.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  /* The game's armor class and damage reduction fit in a byte. */
  MAX_STATUS_FIGURE = 255,
  LUCKSTONE_LUCK = 3,
};

static const char *const ATTRIBUTE_LABELS[SP_N_ATTRIBUTES] = {
    "St:", "Dx:", "Co:", "In:", "Wi:", "Ch:"};

static const struct {
  const char *adverb;
  int weakest;
  int strongest;
} LUCK_DEGREES[] = {{"extremely ", 10, SP_LUCK_MAX}, {"very ", 5, 9}, {"", 1, 4}};

static SpShown
shown(int value)
{
  return (SpShown){.is_shown = true, .value = value};
}

/* Moves *@at past @words if it starts with them, in any case. */
static bool
skip_words(const char **at, const char *words)
{
  gsize length = strlen(words);

  if (g_ascii_strncasecmp(*at, words, length) != 0)
    return false;
  *at += length;
  return true;
}

/* The same for one whole word that is the id of a value of @type. */
static bool
skip_enum_word(const char **at, GType type, int *value)
{
  gsize length = strcspn(*at, " ");
  g_autofree char *word = g_ascii_strdown(*at, (gssize)length);

  if (!sp_enum_parse(type, word, value))
    return false;
  *at += length + strspn(*at + length, " ");
  return true;
}

static bool
skip_alignment(const char **at, int *alignment)
{
  if (skip_words(at, "non-aligned") || skip_words(at, "unaligned")) {
    *at += strspn(*at, " ");
    *alignment = SP_ALIGNMENT_VOID;
    return true;
  }
  return skip_enum_word(at, SP_TYPE_ALIGNMENT, alignment) && *alignment != SP_ALIGNMENT_NONE;
}

static bool
is_whole(const char *text, const char *name)
{
  return name && skip_words(&text, name) && (*text == '\0' || *text == '.');
}

/* The role that @text names after its race. The game leaves out a gender that the role implies. */
static void
find_role(SpShownCharacter *self, const char *text, SpShown gender)
{
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ROLES) && !self->role; i++) {
    const SpRole *role = sp_catalogue_role(i);
    const char *rest = text;
    bool is_female;

    if ((!skip_words(&rest, role->race_adjective) && !skip_words(&rest, role->race_name)) ||
        !skip_words(&rest, " ") ||
        (!is_whole(rest, role->role_name) && !is_whole(rest, role->role_name_female)))
      continue;

    is_female = is_whole(rest, role->role_name_female) ||
                (!role->role_name_female && SP_HAS(role->genders, SP_GENDER_FEMALE));
    self->gender = is_female ? SP_GENDER_FEMALE : SP_GENDER_MALE;
    if (gender.is_shown)
      self->gender = gender.value;
    self->role = sp_catalogue_find_role(role->role, role->race, self->gender, SP_ALIGNMENT_NONE);
  }
}

bool
sp_shown_character_read_identity(SpShownCharacter *self, const char *line)
{
  const char *welcome = strstr(line, "You are a ");
  const char *comma = g_strrstr(line, ", ");
  const char *at = welcome ? welcome + strlen("You are a ") : comma;
  SpShown gender = {false};
  int alignment;

  if (!at || (!welcome && !skip_words(&at, ", ")) || !skip_alignment(&at, &alignment) || !*at)
    return false;

  gender.is_shown = skip_enum_word(&at, SP_TYPE_GENDER, &gender.value);
  self->role = NULL;
  find_role(self, at, gender);
  if (!self->role)
    return gender.is_shown;

  self->alignment = shown(alignment);
  g_free(self->name);
  self->name = welcome ? NULL : g_strndup(line, (gsize)(comma - line));
  return true;
}

/* What follows the last @label in @line: the player's name comes first, and may hold one too. */
static char *
dup_field(const char *line, const char *label)
{
  const char *found = g_strrstr(line, label);

  if (!found || (found > line && g_ascii_isalpha(found[-1])))
    return NULL;
  found += strlen(label);
  found += strspn(found, " ");
  return g_ascii_isdigit(*found) || *found == '-' ? g_strndup(found, strcspn(found, " ")) : NULL;
}

static void
note_out_of_range(SpImportNotes *notes, const char *label, const char *field)
{
  g_autofree char *subject = g_strconcat(label, field, NULL);

  sp_import_notes_add(notes, SP_IMPORT_NOTE_UNRECOGNISED, subject,
                      _("The game shows no such value."));
}

static bool
read_number(const char *line, const char *label, int min, int max, SpShown *number,
            SpImportNotes *notes)
{
  g_autofree char *field = dup_field(line, label);
  char *end;
  gint64 value;

  if (!field)
    return false;
  value = g_ascii_strtoll(field, &end, 10);
  if (end > field && value >= min && value <= max)
    *number = shown((int)value);
  else
    note_out_of_range(notes, label, field);
  return true;
}

static bool
read_strength(SpShownCharacter *self, const char *line, SpImportNotes *notes)
{
  const char *label = ATTRIBUTE_LABELS[SP_ATTRIBUTE_STR];
  g_autofree char *field = dup_field(line, label);
  int index;

  if (!field)
    return false;
  if (sp_strength_parse(field, &index))
    self->attributes[SP_ATTRIBUTE_STR] = shown(index);
  else
    note_out_of_range(notes, label, field);
  return true;
}

static void
read_status_alignment(SpShownCharacter *self, const char *line)
{
  const char *at = g_strrstr(line, ATTRIBUTE_LABELS[SP_ATTRIBUTE_CHA]);
  int alignment;

  at = at ? strchr(at, ' ') : NULL;
  if (at && skip_words(&at, " ") && skip_alignment(&at, &alignment) && !self->alignment.is_shown)
    self->alignment = shown(alignment);
}

bool
sp_shown_character_read_status(SpShownCharacter *self, const char *line, SpImportNotes *notes)
{
  SpShown hit_dice = {false};
  bool found;

  if (!strchr(line, ':'))
    return false;

  found = read_strength(self, line, notes);
  for (int i = SP_ATTRIBUTE_DEX; i < SP_N_ATTRIBUTES; i++)
    found |= read_number(line, ATTRIBUTE_LABELS[i], SP_ATTRIBUTE_MIN, SP_ATTRIBUTE_MAX,
                         &self->attributes[i], notes);
  found |= read_number(line, "AC:", -MAX_STATUS_FIGURE, MAX_STATUS_FIGURE, &self->ac, notes);
  found |= read_number(line, "DR:", -MAX_STATUS_FIGURE, MAX_STATUS_FIGURE, &self->dr, notes);
  found |= read_number(line, "Exp:", 1, SP_LEVEL_MAX, &self->level, notes);
  found |= read_number(line, "Xp:", 1, SP_LEVEL_MAX, &self->level, notes);
  found |= read_number(line, "HD:", 0, MAX_STATUS_FIGURE, &hit_dice, notes);
  read_status_alignment(self, line);

  if (hit_dice.is_shown)
    sp_import_notes_add(notes, SP_IMPORT_NOTE_UNRECOGNISED, _("Polymorph"),
                        _("The status line is that of another shape. Its attributes were taken "
                          "for your own."));
  return found;
}

static bool
read_luck(SpShownCharacter *self, const char *at)
{
  int degree = 0;
  int sign;
  gint64 exact;

  while (!skip_words(&at, LUCK_DEGREES[degree].adverb))
    degree++;
  sign = skip_words(&at, "un") ? -1 : 1;
  if (!skip_words(&at, "lucky"))
    return false;

  self->weakest_luck = shown(sign * LUCK_DEGREES[degree].weakest);
  self->strongest_luck = sign * LUCK_DEGREES[degree].strongest;
  /* The game's debug mode adds the number. */
  if (skip_words(&at, " (")) {
    exact = g_ascii_strtoll(at, NULL, 10);
    self->strongest_luck = (int)CLAMP(exact, -SP_LUCK_MAX, SP_LUCK_MAX);
    self->weakest_luck = shown(self->strongest_luck);
  }
  return true;
}

static bool
read_protection(SpShownCharacter *self, const char *at)
{
  char *end;
  gint64 points;

  if (!skip_words(&at, "a ") && !skip_words(&at, "an "))
    return false;
  points = g_ascii_strtoll(at, &end, 10);
  if (end == at || !g_str_has_prefix(end, " protection "))
    return false;
  self->protection = shown((int)CLAMP(points, -MAX_STATUS_FIGURE, MAX_STATUS_FIGURE));
  return true;
}

bool
sp_shown_character_read_sentence(SpShownCharacter *self, const char *line)
{
  const char *at = line;

  if (!skip_words(&at, "You were ") && !skip_words(&at, "You are ") &&
      !skip_words(&at, "You had ") && !skip_words(&at, "You have "))
    return false;

  if (is_whole(at, "fast"))
    self->speed = shown(MAX(self->speed.value, SP_SPEED_FAST));
  else if (is_whole(at, "very fast"))
    self->speed = shown(SP_SPEED_VERY_FAST);
  else if (is_whole(at, "extra luck"))
    self->has_luckstone = true;
  else if (!read_luck(self, at) && !read_protection(self, at))
    return false;

  /* Someone lucky with a luckstone most likely has all that the stone gives. */
  if (self->has_luckstone && self->weakest_luck.value > 0 && self->strongest_luck > LUCKSTONE_LUCK)
    self->weakest_luck.value = MAX(self->weakest_luck.value, LUCKSTONE_LUCK);
  return true;
}

bool
sp_shown_character_read_skill(SpShownCharacter *self, const char *line, SpImportNotes *notes)
{
  const char *bracket = strchr(line, '[');
  g_autofree char *rank_id = NULL;
  g_autofree char *name = NULL;
  int rank;

  if (!bracket)
    return false;
  rank_id = g_strstrip(g_ascii_strdown(bracket + 1, (gssize)strcspn(bracket + 1, "]/")));
  if (!sp_enum_parse(SP_TYPE_RANK, g_strdelimit(rank_id, " ", '-'), &rank))
    return false;

  /* A menu puts its letters and marks before the name. */
  name = g_strchomp(g_strndup(line, (gsize)(bracket - line)));
  for (const char *at = name; *at; at += strcspn(at, " "), at += strspn(at, " ")) {
    SpSkill skill = sp_name_index_find_skill(at);

    if (skill != SP_SKILL_NONE) {
      self->skills[skill] = shown(rank);
      return true;
    }
  }
  sp_import_notes_add(notes, SP_IMPORT_NOTE_UNRECOGNISED, line, _("No skill has this name."));
  return true;
}

void
sp_shown_character_clear(SpShownCharacter *self)
{
  g_clear_pointer(&self->name, g_free);
}

static bool
is_any_shown(const SpShown *values, gsize count)
{
  for (gsize i = 0; i < count; i++)
    if (values[i].is_shown)
      return true;
  return false;
}

bool
sp_shown_character_is_empty(const SpShownCharacter *self)
{
  const SpShown singles[] = {self->alignment, self->level,      self->ac,          self->dr,
                             self->speed,     self->protection, self->weakest_luck};

  return !is_any_shown(singles, G_N_ELEMENTS(singles)) &&
         !is_any_shown(self->attributes, SP_N_ATTRIBUTES) &&
         !is_any_shown(self->skills, SP_N_SKILLS);
}
