/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-json-reader.h"

#include "base/sp-error.h"
#include "base/sp-text.h"
#include "base/sp-warnings.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* json-glib overflows its stack on deep nesting, wraps large numbers, takes much that is not JSON
 * and drops repeated keys in silence. So the text is checked in full before it gets there. */

enum {
  NUMBER_LENGTH_MAX = 40,
};

typedef struct {
  const char *at;
  int line;
  int depth;
  int n_values;
  /* The string that was scanned last, with its escapes undone. */
  GString *string;
  /* The keys and indexes that lead to the present value. */
  GString *path;
  GPtrArray *warnings;
  GError **error;
} Scanner;

static bool scan_value(Scanner *self);

static void
skip_space(Scanner *self)
{
  for (; *self->at == ' ' || *self->at == '\t' || *self->at == '\n'; self->at++)
    self->line += *self->at == '\n';
}

static bool
accept(Scanner *self, const char *token)
{
  const gsize length = strlen(token);

  if (strncmp(self->at, token, length) != 0)
    return false;
  self->at += length;
  return true;
}

static bool
refuse(Scanner *self, const char *cause)
{
  return sp_fail(self->error, SP_ERROR_SYNTAX, "%s", cause);
}

/* Says what was expected, or names the usual slip where it is one. */
static bool
expect(Scanner *self, const char *expected)
{
  const gunichar found = g_utf8_get_char(self->at);

  if (found == '\0')
    return sp_fail(self->error, SP_ERROR_SYNTAX, _("the text ends too soon; expected %s"),
                   expected);
  if (found == '/' || found == '#')
    return refuse(self, _("JSON has no comments"));
  if (found == '`')
    return refuse(self, _("these backticks are Markdown, not JSON; remove them"));
  if (found == '\'' || (found >= 0x2018 && found <= 0x201E))
    return refuse(self, _("JSON needs straight double quotes (\")"));
  if (!g_unichar_isprint(found) || g_unichar_isspace(found))
    return sp_fail(self->error, SP_ERROR_SYNTAX, _("expected %s, not the character U+%04X"),
                   expected, found);
  return sp_fail(self->error, SP_ERROR_SYNTAX, _("expected %s"), expected);
}

/* Reads "\uXXXX". */
static bool
accept_code_unit(Scanner *self, gunichar *unit)
{
  if (!accept(self, "\\u"))
    return false;
  *unit = 0;
  for (int i = 0; i < 4; i++, self->at++) {
    if (!g_ascii_isxdigit(*self->at))
      return false;
    *unit = *unit * 16 + g_ascii_xdigit_value(*self->at);
  }
  return true;
}

static bool
scan_escape(Scanner *self)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = self->at[1] ? strchr(letters, self->at[1]) : NULL;
  gunichar character;
  gunichar low;

  if (letter) {
    g_string_append_c(self->string, meanings[letter - letters]);
    self->at += 2;
    return true;
  }
  if (!accept_code_unit(self, &character))
    return refuse(self, _("this is not an escape in JSON; write a backslash as \\\\"));
  if (character == 0)
    return refuse(self, _("text may not hold \\u0000"));
  if ((character & 0xFC00) == 0xD800 && accept_code_unit(self, &low) && (low & 0xFC00) == 0xDC00)
    character = 0x10000 + ((character & 0x3FF) << 10) + (low & 0x3FF);
  if (!g_unichar_validate(character))
    return refuse(self, _("an escape holds half of a surrogate pair"));
  g_string_append_unichar(self->string, character);
  return true;
}

static bool
scan_string(Scanner *self)
{
  g_string_truncate(self->string, 0);
  self->at++;
  while (*self->at != '"') {
    if (*self->at == '\0' || *self->at == '\n')
      return refuse(self, _("the closing quote is missing; write a line break in text as \\n"));
    if ((guchar)*self->at < ' ')
      return refuse(self, _("a tab or control character in text must be escaped"));
    if (*self->at != '\\')
      g_string_append_c(self->string, *self->at++);
    else if (!scan_escape(self))
      return false;
  }
  self->at++;
  return true;
}

static bool
scan_digits(Scanner *self)
{
  if (!g_ascii_isdigit(*self->at))
    return expect(self, _("a digit"));
  while (g_ascii_isdigit(*self->at))
    self->at++;
  return true;
}

static bool
scan_number(Scanner *self)
{
  const char *start = self->at;
  const char *digits = accept(self, "-") ? start + 1 : start;
  bool too_large;

  if (digits[0] == '0' && g_ascii_isdigit(digits[1]))
    return refuse(self, _("a number may not start with 0"));
  if (!scan_digits(self))
    return false;
  too_large = self->at - digits > SP_JSON_DIGITS_MAX;
  if (accept(self, ".") && !scan_digits(self))
    return false;
  if (accept(self, "e") || accept(self, "E")) {
    self->at += *self->at == '+' || *self->at == '-';
    if (!scan_digits(self))
      return false;
  }
  if (too_large || self->at - start > NUMBER_LENGTH_MAX || isinf(g_ascii_strtod(start, NULL))) {
    self->at = start;
    return sp_fail(self->error, SP_ERROR_TOO_LARGE, _("the number is too large or too long"));
  }
  return true;
}

static void
warn_of_repeat(Scanner *self)
{
  g_autofree char *quoted = NULL;

  if (!sp_warnings_wanted(self->warnings))
    return;
  quoted = sp_text_quote(self->path->str);
  sp_warnings_add(self->warnings, _("line %d: the key %s is repeated; the last value counts"),
                  self->line, quoted);
}

static bool
scan_key(Scanner *self, GHashTable *seen)
{
  if (*self->at != '"')
    return expect(self, _("a key in double quotes"));
  if (!scan_string(self))
    return false;
  if (self->path->len > 0)
    g_string_append_c(self->path, '.');
  g_string_append(self->path, self->string->str);
  if (!g_hash_table_add(seen, g_strdup(self->string->str)))
    warn_of_repeat(self);
  skip_space(self);
  return accept(self, ":") || expect(self, _("a colon after the key"));
}

/* Scans what follows an opening bracket. @seen collects an object's keys; an array has none. */
static bool
scan_members(Scanner *self, GHashTable *seen)
{
  const char *closing = seen ? "}" : "]";
  const gsize path_length = self->path->len;

  skip_space(self);
  for (int i = 0; !accept(self, closing); i++) {
    if (i > 0 && !accept(self, ","))
      return expect(self, seen ? _("a comma or }") : _("a comma or ]"));
    skip_space(self);
    if (*self->at == *closing)
      return refuse(self, _("JSON allows no comma before a closing bracket"));
    if (seen && i == SP_JSON_KEYS_MAX)
      return sp_fail(self->error, SP_ERROR_TOO_LARGE, _("an object has more than %d keys"),
                     SP_JSON_KEYS_MAX);
    if (!seen)
      g_string_append_printf(self->path, "[%d]", i);
    else if (!scan_key(self, seen))
      return false;
    if (!scan_value(self))
      return false;
    g_string_truncate(self->path, path_length);
  }
  return true;
}

static bool
scan_container(Scanner *self)
{
  g_autoptr(GHashTable) seen = NULL;

  if (++self->depth > SP_JSON_DEPTH_MAX)
    return sp_fail(self->error, SP_ERROR_TOO_LARGE, _("brackets are nested more than %d deep"),
                   SP_JSON_DEPTH_MAX);
  if (*self->at++ == '{')
    seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  if (!scan_members(self, seen))
    return false;
  self->depth--;
  return true;
}

/* Scans a value with the space around it. */
static bool
scan_value(Scanner *self)
{
  bool scanned;

  skip_space(self);
  if (++self->n_values > SP_JSON_VALUES_MAX)
    return sp_fail(self->error, SP_ERROR_TOO_LARGE, _("there are more than %d values"),
                   SP_JSON_VALUES_MAX);
  if (*self->at == '{' || *self->at == '[')
    scanned = scan_container(self);
  else if (*self->at == '"')
    scanned = scan_string(self);
  else if (*self->at == '-' || g_ascii_isdigit(*self->at))
    scanned = scan_number(self);
  else if (*self->at == '+')
    scanned = refuse(self, _("a number with a plus sign must be in double quotes"));
  else
    scanned = accept(self, "true") || accept(self, "false") || accept(self, "null") ||
              expect(self, _("a value: text in double quotes, a number, true, false, { or ["));
  if (scanned)
    skip_space(self);
  return scanned;
}

static bool
scan(const char *text, GPtrArray *warnings, GError **error)
{
  g_autoptr(GString) string = g_string_new(NULL);
  g_autoptr(GString) path = g_string_new(NULL);
  Scanner scanner = {
      .at = text, .line = 1, .string = string, .path = path, .warnings = warnings, .error = error};

  skip_space(&scanner);
  if (*scanner.at == '\0')
    return refuse(&scanner, _("it is empty"));
  if (scan_value(&scanner) && (*scanner.at == '\0' || expect(&scanner, _("the end of the text"))))
    return true;
  if (path->len > 0) {
    g_autofree char *quoted = sp_text_quote(path->str);

    g_prefix_error(error, _("in %s: "), quoted);
  }
  sp_text_prefix_position(error, text, scanner.at);
  return false;
}

JsonNode *
sp_json_read(const void *data, gsize length, GPtrArray *warnings, GError **error)
{
  g_return_val_if_fail(data != NULL || length == 0, NULL);

  g_autofree char *text = NULL;
  g_autoptr(JsonParser) parser = NULL;

  if (length > SP_JSON_BYTES_MAX) {
    sp_error_set_too_large(error, SP_JSON_BYTES_MAX);
    return NULL;
  }
  text = sp_text_decode(data, length, SP_TEXT_STRICT, error);
  if (!text || !scan(text, warnings, error))
    return NULL;
  parser = json_parser_new();
  if (!json_parser_load_from_data(parser, text, -1, error))
    return NULL;
  return json_parser_steal_root(parser);
}
