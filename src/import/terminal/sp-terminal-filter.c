/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/terminal/sp-terminal-filter.h"

#include <string.h>

enum {
  ESCAPE = 0x1b,
  MAX_PARAMETERS = 12,
  MAX_DIGITS = 4,
};

typedef enum {
  STAGE_TEXT,
  STAGE_ESCAPE,
  STAGE_PARAMETERS,
} Stage;

/* Whether an ASCII @byte may pass. */
static bool
admit(SpTerminalFilter *self, guchar byte)
{
  if (byte == ESCAPE) {
    self->stage = STAGE_ESCAPE;
    self->n_parameters = self->n_digits = 0;
  } else if (self->stage == STAGE_TEXT || byte < ' ' || byte == 0x7f) {
    return byte != '\0';
  } else if (self->stage == STAGE_ESCAPE) {
    /* These are test patterns and double-sized lines. Three bytes would fill the whole screen. */
    if (byte == '#')
      return false;
    /* Intermediate bytes do not keep a bracket from opening a control sequence. */
    if (byte >= '0')
      self->stage = byte == '[' ? STAGE_PARAMETERS : STAGE_TEXT;
  } else if (g_ascii_isdigit(byte)) {
    self->n_digits = MIN(self->n_digits + 1, MAX_DIGITS + 1);
    return self->n_digits <= MAX_DIGITS;
  } else if (byte == ';' || byte == ':') {
    if (self->n_parameters == MAX_PARAMETERS)
      return false;
    self->n_parameters++;
    self->n_digits = 0;
  } else if (byte >= '@') {
    self->stage = STAGE_TEXT;
  }
  return true;
}

static void
append_character(const SpTerminalFilter *self, gunichar character, GString *safe)
{
  bool is_plain = (character >= 0xa0 && character < 0x300 && character != 0xad) ||
                  (character >= 0x2500 && character < 0x2580);

  if (self->stage != STAGE_TEXT || g_unichar_iszerowidth(character))
    return;
  if (is_plain || self->keeps_characters)
    g_string_append_unichar(safe, character);
  else
    g_string_append(safe, g_unichar_iswide(character) ? "??" : "?");
}

/* Only the lines of boxes matter among the graphics of code page 437. */
static void
flush_partial(SpTerminalFilter *self, GString *safe)
{
  static const char lines[] = "\xc4\xb3\xda\xbf\xc0\xd9";
  static const gunichar characters[] = {0x2500, 0x2502, 0x250c, 0x2510, 0x2514, 0x2518};

  for (int i = 0; i < self->n_partial; i++) {
    const char *line = strchr(lines, self->partial[i]);

    self->is_code_page |= line == lines;
    append_character(self, line ? characters[line - lines] : '?', safe);
  }
  self->n_partial = 0;
}

static void
add_to_character(SpTerminalFilter *self, char byte, GString *safe)
{
  gunichar character;

  /* All the lines in UTF-8 start so. */
  self->is_code_page &= byte != '\xe2';
  if (((guchar)byte & 0xc0) != 0x80)
    flush_partial(self, safe);
  self->partial[self->n_partial++] = byte;
  character =
      self->is_code_page ? (gunichar)-1 : g_utf8_get_char_validated(self->partial, self->n_partial);
  if (g_unichar_validate(character)) {
    append_character(self, character, safe);
    self->n_partial = 0;
  } else if (character != (gunichar)-2 || self->n_partial == sizeof self->partial) {
    flush_partial(self, safe);
  }
}

void
sp_terminal_filter_run(SpTerminalFilter *self, const char *bytes, gsize length, GString *safe)
{
  for (gsize i = 0; i < length; i++) {
    if ((guchar)bytes[i] >= 0x80) {
      add_to_character(self, bytes[i], safe);
      continue;
    }
    if (self->n_partial > 0)
      flush_partial(self, safe);
    if (admit(self, (guchar)bytes[i]))
      g_string_append_c(safe, bytes[i]);
  }
}
