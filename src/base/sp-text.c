/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-text.h"

#include "base/sp-error.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  QUOTED_CHARACTERS_MAX = 60,
  REPLACEMENT_CHARACTER = 0xFFFD,
};

typedef struct {
  const char *name;
  const char *mark;
  gsize mark_length;
} Encoding;

/* UTF-32 comes first because its little-endian mark begins with UTF-16's. */
static const Encoding marked_encodings[] = {
    {"UTF-32LE", "\xFF\xFE\0\0", 4},
    {"UTF-32BE", "\0\0\xFE\xFF", 4},
    {"UTF-16LE", "\xFF\xFE", 2},
    {"UTF-16BE", "\xFE\xFF", 2},
};

static const char utf8_mark[] = "\xEF\xBB\xBF";

/* The name is NULL for UTF-8. */
static Encoding
detect_encoding(const char *data, gsize length)
{
  for (gsize i = 0; i < G_N_ELEMENTS(marked_encodings); i++) {
    const Encoding *encoding = &marked_encodings[i];

    if (length >= encoding->mark_length && memcmp(data, encoding->mark, encoding->mark_length) == 0)
      return *encoding;
  }
  /* What we read begins with ASCII, of which UTF-16 has a zero in every other byte. */
  if (length >= 4 && data[0] && !data[1] && data[2] && !data[3])
    return (Encoding){"UTF-16LE"};
  if (length >= 4 && !data[0] && data[1] && !data[2] && data[3])
    return (Encoding){"UTF-16BE"};
  return (Encoding){NULL};
}

/* Appends valid text with its line endings made line feeds. */
static void
append_lines(GString *out, const char *text, const char *end)
{
  const char *carriage_return;

  while ((carriage_return = memchr(text, '\r', end - text))) {
    g_string_append_len(out, text, carriage_return - text);
    text = carriage_return + 1;
    if (text == end || *text != '\n')
      g_string_append_c(out, '\n');
  }
  g_string_append_len(out, text, end - text);
}

static char *
decode_utf8(const char *text, gsize length, SpTextMode mode, GError **error)
{
  g_autoptr(GString) out = g_string_sized_new(length);
  const char *end = text + length;
  const gsize mark_length = strlen(utf8_mark);

  while ((gsize)(end - text) >= mark_length && memcmp(text, utf8_mark, mark_length) == 0)
    text += mark_length;

  while (text < end) {
    const char *stray;
    bool valid = g_utf8_validate_len(text, end - text, &stray);

    append_lines(out, text, stray);
    if (valid)
      break;
    if (mode == SP_TEXT_STRICT) {
      g_set_error_literal(error, SP_ERROR, SP_ERROR_SYNTAX,
                          *stray ? _("this is not UTF-8 text; save the file as UTF-8")
                                 : _("a NUL byte: this is not a text file"));
      sp_text_prefix_position(error, out->str, out->str + out->len);
      return NULL;
    }
    if (*stray)
      g_string_append_unichar(out, (guchar)*stray);
    text = stray + 1;
  }
  return g_string_free(g_steal_pointer(&out), FALSE);
}

char *
sp_text_decode(const void *data, gsize length, SpTextMode mode, GError **error)
{
  g_return_val_if_fail(data != NULL || length == 0, NULL);

  const Encoding encoding = detect_encoding(data, length);
  g_autofree char *converted = NULL;

  if (length == 0)
    return g_strdup("");
  if (!encoding.name)
    return decode_utf8(data, length, mode, error);

  converted = g_convert(data, (gssize)length, "UTF-8", encoding.name, NULL, &length, NULL);
  if (!converted) {
    g_set_error(error, SP_ERROR, SP_ERROR_SYNTAX, _("it begins as %s text but is damaged"),
                encoding.name);
    return NULL;
  }
  return decode_utf8(converted, length, mode, error);
}

bool
sp_text_is_wide(const void *data, gsize length)
{
  return detect_encoding(data, length).name != NULL;
}

void
sp_text_prefix_position(GError **error, const char *text, const char *at)
{
  const char *line_start = text;
  int line = 1;

  for (const char *p = text; p < at; p++) {
    if (*p == '\n') {
      line++;
      line_start = p + 1;
    }
  }
  g_prefix_error(error, _("line %d, column %ld: "), line,
                 g_utf8_strlen(line_start, at - line_start) + 1);
}

bool
sp_text_is_control(gunichar character)
{
  /* The ranges are the line and paragraph separators and the bidirectional overrides. */
  return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
         (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

static void
append_printable(GString *out, const char *text, gsize max_characters)
{
  for (gsize count = 0; *text && count < max_characters; count++) {
    gunichar character = g_utf8_get_char_validated(text, -1);
    bool valid = g_unichar_validate(character);

    text = valid ? g_utf8_next_char(text) : text + 1;
    if (character == '\t' || character == '\n' || character == '\r')
      character = ' ';
    else if (!valid || sp_text_is_control(character))
      character = REPLACEMENT_CHARACTER;
    g_string_append_unichar(out, character);
  }
  if (*text)
    g_string_append(out, "...");
}

char *
sp_text_printable(const char *text)
{
  GString *out = g_string_new(NULL);

  append_printable(out, text, G_MAXSIZE);
  return g_string_free(out, FALSE);
}

char *
sp_text_quote(const char *text)
{
  GString *out = g_string_new("\"");

  append_printable(out, text, QUOTED_CHARACTERS_MAX);
  g_string_append_c(out, '"');
  return g_string_free(out, FALSE);
}

char *
sp_text_join(const char *const *words)
{
  GString *text = g_string_new(words[0]);

  for (gsize i = 1; words[0] && words[i]; i++)
    g_string_append_printf(text, "%s%s", words[i + 1] ? ", " : _(" and "), words[i]);
  return g_string_free(text, FALSE);
}

char *
sp_text_capitalize(char *text)
{
  char raised[6];
  const int length = g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(text)), raised);

  /* A few letters are longer as capitals, and stay as they are. */
  if (*text && text + length == g_utf8_next_char(text))
    memcpy(text, raised, length);
  return text;
}

int
sp_text_width(const char *text)
{
  int width = 0;

  for (; *text; text = g_utf8_next_char(text)) {
    gunichar character = g_utf8_get_char(text);

    if (!g_unichar_iszerowidth(character))
      width += g_unichar_iswide(character) ? 2 : 1;
  }
  return width;
}

void
sp_text_append_wrapped(GString *out, const char *prefix, const char *text, int width)
{
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  const int indent = sp_text_width(prefix);
  int column = indent;

  g_string_append(out, prefix);
  for (char **word = words; *word; word++) {
    const int length = sp_text_width(*word);

    if (column > indent && column + 1 + length > width) {
      g_string_append_printf(out, "\n%*s", indent, "");
      column = indent;
    } else if (column > indent) {
      g_string_append_c(out, ' ');
      column++;
    }
    g_string_append(out, *word);
    column += length;
  }
  g_string_append_c(out, '\n');
}

void
sp_text_append_entry(GString *list, const char *format, ...)
{
  va_list arguments;

  if (list->len > 0)
    g_string_append(list, ", ");
  va_start(arguments, format);
  g_string_append_vprintf(list, format, arguments);
  va_end(arguments);
}
