/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/seen/sp-identity.h"

#include "catalogue/sp-enum-types.h"

enum {
  /* The status lines may cut a name to this. */
  STATUS_NAME_LENGTH = 10,
};

/* Moves *@at past one whole word that is the id of a value of @type. */
static bool
skip_enum_word(const char **at, GType type, SpShown *shown)
{
  gsize length = strcspn(*at, " ");
  g_autofree char *word = g_ascii_strdown(*at, (gssize)length);
  int value;

  if (!sp_enum_parse(type, word, &value) || value < 0)
    return false;
  *shown = sp_shown(value);
  *at += length + strspn(*at + length, " ");
  return true;
}

bool
sp_skip_alignment(const char **at, SpShown *alignment)
{
  SpShown word;

  if (sp_skip_whole_words(at, "non-aligned") || sp_skip_whole_words(at, "unaligned"))
    word = sp_shown(SP_ALIGNMENT_VOID);
  else if (!skip_enum_word(at, SP_TYPE_ALIGNMENT, &word) || word.value == SP_ALIGNMENT_NONE)
    return false;
  *alignment = word;
  return true;
}

static bool
skip_race(SpIdentity *self, const char **at)
{
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ROLES); i++) {
    const SpRole *role = sp_catalogue_role(i);

    if (sp_skip_whole_words(at, role->race_adjective) || sp_skip_whole_words(at, role->race_name)) {
      self->race = role->race;
      return true;
    }
  }
  return false;
}

/* The game leaves out a gender that the role's name implies. */
static bool
skip_role(SpIdentity *self, const char **at)
{
  sp_skip_whole_words(at, "descendant");
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ROLES); i++) {
    const SpRole *role = sp_catalogue_role(i);
    bool is_female = sp_skip_whole_words(at, role->role_name_female);

    if (!is_female && !sp_skip_whole_words(at, role->role_name))
      continue;
    self->role = role->role;
    if (role->role_name_female && !self->gender.is_shown)
      self->gender = sp_shown(is_female ? SP_GENDER_FEMALE : SP_GENDER_MALE);
    return true;
  }
  return false;
}

static bool
is_offered(const SpIdentity *self)
{
  for (int gender = SP_GENDER_FEMALE; gender <= SP_GENDER_MALE; gender++)
    if ((!self->gender.is_shown || gender == self->gender.value) &&
        sp_catalogue_find_role(self->role, self->race, gender, SP_ALIGNMENT_NONE))
      return true;
  return false;
}

/* "chaotic female elven Anachrononaut", of which the first two words are optional. */
static bool
read_description(SpIdentity *self, const char *at)
{
  sp_skip_alignment(&at, &self->alignment);
  skip_enum_word(&at, SP_TYPE_GENDER, &self->gender);
  if (skip_race(self, &at) && skip_role(self, &at) && strchr(".,", *at) && is_offered(self))
    return true;
  self->role = self->race = NULL;
  return false;
}

static void
set_name(SpIdentity *self, const char *start, const char *end)
{
  const char *valid_end;

  g_strlcpy(self->name, start, MIN((gsize)(end - start) + 1, sizeof self->name));
  g_utf8_validate(self->name, -1, &valid_end);
  self->name[valid_end - self->name] = '\0';
}

bool
sp_identity_read_opening(SpIdentity *self, const char *line)
{
  const char *comma = g_strrstr(line, ", ");

  *self = (SpIdentity){0};
  if (!comma)
    return false;
  set_name(self, line, comma);
  return (read_description(self, comma + strlen(", ")) || self->gender.is_shown) &&
         self->alignment.is_shown;
}

bool
sp_identity_read_welcome(SpIdentity *self, const char *line)
{
  const char *new_game = strstr(line, "You are a ");
  const char *restored = strstr(line, ", welcome back") ? strstr(line, ", the ") : NULL;
  const char *name_end = new_game ? strstr(line, ", welcome to") : restored;
  const char *name = name_end ? g_strrstr_len(line, name_end - line, " ") : NULL;

  *self = (SpIdentity){0};
  if (name)
    set_name(self, name + 1, name_end);
  if (new_game)
    return read_description(self, new_game + strlen("You are a ")) && self->alignment.is_shown;
  return restored && read_description(self, restored + strlen(", the "));
}

bool
sp_identity_read_field(SpIdentity *self, const char *line)
{
  const char *at = line;

  *self = (SpIdentity){0};
  if (sp_skip_words(&at, "name : ")) {
    set_name(self, at, at + strlen(at));
    return true;
  }
  if (sp_skip_words(&at, "race : "))
    return skip_race(self, &at);
  if (sp_skip_words(&at, "role : ")) {
    /* This menu has a line of its own for the gender. */
    bool is_role = skip_role(self, &at);

    self->gender.is_shown = false;
    return is_role;
  }
  if (sp_skip_words(&at, "gender : "))
    return skip_enum_word(&at, SP_TYPE_GENDER, &self->gender);
  return sp_skip_words(&at, "alignment : ") && sp_skip_alignment(&at, &self->alignment);
}

bool
sp_identity_read_title(SpIdentity *self, const char *line)
{
  const char *name = line + (*line == '[');
  const char *at = strstr(name, " the ");

  *self = (SpIdentity){0};
  if (!at || at != strchr(name, ' '))
    return false;
  set_name(self, name, at);
  at += strlen(" the ");
  if (sp_skip_alignment(&at, &self->alignment))
    skip_race(self, &at);
  return true;
}

static bool
ids_differ(const char *id, const char *other)
{
  return id && other && !g_str_equal(id, other);
}

bool
sp_identity_differs(const SpIdentity *self, const SpIdentity *other)
{
  return ids_differ(self->role, other->role) ||
         (*self->name && *other->name &&
          g_ascii_strncasecmp(self->name, other->name, STATUS_NAME_LENGTH) != 0);
}

void
sp_identity_update(SpIdentity *self, const SpIdentity *later)
{
  if (strlen(later->name) > strlen(self->name))
    g_strlcpy(self->name, later->name, sizeof self->name);
  self->role = later->role ? later->role : self->role;
  /* A race that comes alone may be a polymorph's. */
  if (later->race && (later->role || !self->race))
    self->race = later->race;
  sp_shown_update(&self->gender, later->gender);
  sp_shown_update(&self->alignment, later->alignment);
}
