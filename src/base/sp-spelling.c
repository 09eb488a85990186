/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-spelling.h"

#include "base/sp-enum.h"
#include "base/sp-error.h"
#include "base/sp-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum {
  /* Longer than any id; the rest of a longer text is not compared. */
  COMPARED_LENGTH_MAX = 64,
  MINUS_SIGN = 0x2212,
};

static bool
is_apostrophe(gunichar character)
{
  return character == '\'' || character == 0x2018 || character == 0x2019;
}

/* Lower case without its accent. Other letters stay, so that they match no id by accident. */
static gunichar
fold(gunichar character)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  if (character < 0x80)
    return (guchar)g_ascii_tolower((char)character);
  g_unichar_fully_decompose(character, TRUE, parts, G_N_ELEMENTS(parts));
  return g_unichar_tolower(parts[0]);
}

static char *
join_words(const char *text, const char *separator)
{
  GString *out = g_string_new(NULL);
  bool between_words = false;

  for (; *text; text = g_utf8_next_char(text)) {
    const gunichar character = fold(g_utf8_get_char(text));

    if (g_unichar_isalnum(character)) {
      if (between_words && out->len > 0)
        g_string_append(out, separator);
      g_string_append_unichar(out, character);
      between_words = false;
    } else if (!is_apostrophe(character) && !g_unichar_ismark(character)) {
      between_words = true;
    }
  }
  return g_string_free(out, FALSE);
}

char *
sp_spelling_to_id(const char *text)
{
  return join_words(text, "-");
}

char *
sp_spelling_squeeze(const char *text)
{
  return join_words(text, "");
}

/* The insertions, deletions, changes and swaps of neighbours that turn one into the other. */
static int
count_edits(const char *from, const char *to)
{
  const int n_from = (int)strnlen(from, COMPARED_LENGTH_MAX);
  const int n_to = (int)strnlen(to, COMPARED_LENGTH_MAX);
  int rows[3][COMPARED_LENGTH_MAX + 1] = {0};

  for (int j = 0; j <= n_to; j++)
    rows[0][j] = j;
  for (int i = 1; i <= n_from; i++) {
    int *row = rows[i % 3];
    const int *above = rows[(i + 2) % 3];
    const int *two_above = rows[(i + 1) % 3];

    row[0] = i;
    for (int j = 1; j <= n_to; j++) {
      row[j] = MIN(MIN(above[j], row[j - 1]) + 1, above[j - 1] + (from[i - 1] != to[j - 1]));
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
        row[j] = MIN(row[j], two_above[j - 2] + 1);
    }
  }
  return rows[n_from % 3][n_to];
}

SpNearest
sp_nearest_start(const char *typed)
{
  return (SpNearest){.wanted = sp_spelling_to_id(typed), .distance = G_MAXINT};
}

void
sp_nearest_offer(SpNearest *self, const char *candidate)
{
  const int edits = count_edits(self->wanted, candidate);
  /* A whole edit outweighs any difference among the candidates that hold the text. */
  int distance = edits * COMPARED_LENGTH_MAX;

  /* "flayer" means a mind flayer and "strength" means str, though other ids are fewer edits away.
   */
  if ((strnlen(self->wanted, 3) == 3 && strstr(candidate, self->wanted)) ||
      (strnlen(candidate, 3) == 3 && g_str_has_prefix(self->wanted, candidate)))
    distance = MIN(distance, 2 * COMPARED_LENGTH_MAX + edits);
  if (distance < self->distance) {
    self->best = candidate;
    self->distance = distance;
  }
}

bool
sp_nearest_is_close(const SpNearest *self)
{
  const int allowed_edits = 1 + (int)strnlen(self->wanted, COMPARED_LENGTH_MAX) / 5;

  return self->distance / COMPARED_LENGTH_MAX <= allowed_edits;
}

void
sp_nearest_clear(SpNearest *self)
{
  g_clear_pointer(&self->wanted, g_free);
}

static bool
is_allowed(guint32 allowed, int value)
{
  return allowed == SP_ANY_VALUE || SP_HAS(allowed, value);
}

static void
refuse_enum(const GEnumClass *enum_class, guint32 allowed, const char *text, GError **error)
{
  g_auto(SpNearest) nearest = sp_nearest_start(text);
  g_autoptr(GString) choices = g_string_new(NULL);
  g_autofree char *quoted = sp_text_quote(text);

  for (const GEnumValue *entry = enum_class->values; entry->value_nick; entry++) {
    if (is_allowed(allowed, entry->value)) {
      sp_nearest_offer(&nearest, entry->value_nick);
      sp_text_append_entry(choices, "%s", entry->value_nick);
    }
  }
  g_set_error(error, SP_ERROR, SP_ERROR_INVALID, _("%s is not one of %s; the nearest is \"%s\""),
              quoted, choices->str, nearest.best);
}

static const GEnumValue *
find_respelt(const GEnumClass *enum_class, const char *text)
{
  g_autofree char *wanted = sp_spelling_squeeze(text);

  for (const GEnumValue *entry = enum_class->values; entry->value_nick; entry++) {
    g_autofree char *candidate = sp_spelling_squeeze(entry->value_nick);

    if (g_str_equal(wanted, candidate))
      return entry;
  }
  return NULL;
}

bool
sp_spelling_parse_enum(GType type, guint32 allowed, const char *text, int *value, GError **error)
{
  g_autoptr(GEnumClass) enum_class = g_type_class_ref(type);
  const GEnumValue *found = g_enum_get_value_by_nick(enum_class, text);

  if (!found)
    found = find_respelt(enum_class, text);
  if (!found || !is_allowed(allowed, found->value)) {
    refuse_enum(enum_class, allowed, text, error);
    return false;
  }
  *value = found->value;
  return true;
}

bool
sp_spelling_parse_number(const char *text, double *value)
{
  g_autoptr(GString) plain = g_string_new(NULL);
  char *end;

  for (; *text; text = g_utf8_next_char(text)) {
    const gunichar character = g_utf8_get_char(text);

    if (character == MINUS_SIGN || g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION)
      g_string_append_c(plain, '-');
    else
      g_string_append_unichar(plain, g_unichar_isspace(character) ? ' ' : character);
  }
  g_strstrip(plain->str);
  /* This keeps out the hexadecimal, "inf" and "nan" that strtod() would take. */
  if (plain->str[strspn(plain->str, "0123456789+-.eE")] != '\0')
    return false;
  *value = g_ascii_strtod(plain->str, &end);
  return end != plain->str && *end == '\0' && isfinite(*value);
}

bool
sp_spelling_matches(const char *text, const char *squeezed)
{
  g_autofree char *own = text ? sp_spelling_squeeze(text) : NULL;

  return g_strcmp0(own, squeezed) == 0;
}
