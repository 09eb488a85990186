/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/sp-screen-text.h"

#include "import/sp-web-page.h"

#include <stdbool.h>
#include <string.h>

enum {
  ESCAPE = 0x1b,
  BOX_DRAWING_FIRST = 0x2500,
  BOX_DRAWING_LAST = 0x257f,
};

static void
append_space(GString *clean)
{
  if (clean->len > 0 && !strchr(" \n", clean->str[clean->len - 1]))
    g_string_append_c(clean, ' ');
}

static void
end_line(GString *clean)
{
  if (clean->len > 0 && clean->str[clean->len - 1] == ' ')
    g_string_truncate(clean, clean->len - 1);
  if (clean->len > 0 && clean->str[clean->len - 1] != '\n')
    g_string_append_c(clean, '\n');
}

/* Reads past the code whose escape character comes before @at. One that moves the cursor parts
 * words or lines; the rest, colours among them, leave no trace. */
static const char *
read_terminal_code(const char *at, GString *clean)
{
  bool is_control_sequence = *at == '[';
  char last_parameter = is_control_sequence ? '?' : '/';

  if (*at == ']') {
    at += strcspn(at, "\a\n\033");
    return *at == '\a' ? at + 1 : at;
  }

  if (is_control_sequence)
    at++;
  while (*at >= ' ' && *at <= last_parameter)
    at++;
  if (!g_ascii_isgraph(*at))
    return at;

  if (is_control_sequence && strchr("CG", *at))
    append_space(clean);
  else if (is_control_sequence && strchr("ABEFHdf", *at))
    end_line(clean);
  return at + 1;
}

/* Undoes what editors and chat programs do to the game's ASCII. */
static gunichar
to_plain(gunichar character)
{
  switch (character) {
  case 0x2010: /* hyphen */
  case 0x2011: /* non-breaking hyphen */
  case 0x2013: /* en dash */
  case 0x2014: /* em dash */
  case 0x2212: /* minus sign */
    return '-';
  case 0x2018: /* opening quotation mark */
  case 0x2019: /* closing quotation mark */
    return '\'';
  default:
    /* The curses interface draws boxes round its windows. */
    return character >= BOX_DRAWING_FIRST && character <= BOX_DRAWING_LAST ? ' ' : character;
  }
}

static void
append_character(GString *clean, gunichar character)
{
  if (character == '\n' || character == '\r')
    end_line(clean);
  else if (g_unichar_isspace(character))
    append_space(clean);
  else if (g_unichar_isprint(character))
    g_string_append_unichar(clean, character);
}

char *
sp_screen_text_clean(const char *text)
{
  g_autofree char *shown = sp_web_page_to_text(text);
  const char *at = shown ? shown : text;
  GString *clean = g_string_sized_new(strlen(at) + 1);

  while (*at) {
    if (g_ascii_isgraph(*at)) {
      g_string_append_c(clean, *at++);
    } else if (*at == ESCAPE) {
      at = read_terminal_code(at + 1, clean);
    } else {
      append_character(clean, to_plain(g_utf8_get_char(at)));
      at = g_utf8_next_char(at);
    }
  }
  end_line(clean);
  return g_string_free(clean, FALSE);
}
