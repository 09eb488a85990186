/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/text/sp-plain-text.h"

#include "base/sp-text.h"
#include "import/terminal/sp-terminal.h"
#include "import/text/sp-web-archive.h"
#include "import/text/sp-web-page.h"

#include <string.h>

enum {
  TAB_WIDTH = 8,
};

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
    return g_unichar_isspace(character) ? ' ' : character;
  }
}

static char *
clean(const char *text)
{
  GString *plain = g_string_sized_new(strlen(text));
  int column = 0;

  for (const char *at = text; *at; at = g_utf8_next_char(at)) {
    if (g_ascii_isprint(*at) || *at == '\n') {
      g_string_append_c(plain, *at);
      column = *at == '\n' ? 0 : column + 1;
    } else if (*at == '\t') {
      do
        g_string_append_c(plain, ' ');
      while (++column % TAB_WIDTH != 0);
    } else if (g_unichar_isprint(to_plain(g_utf8_get_char(at)))) {
      g_string_append_unichar(plain, to_plain(g_utf8_get_char(at)));
      column++;
    }
  }
  return g_string_free(plain, FALSE);
}

/* Frees *@text and puts @next, which may be NULL, in its place. */
static void
replace(char **text, char *next)
{
  g_free(*text);
  *text = next;
}

/* The option IBMgraphics draws in code page 437, in which this is a wall. */
static char *
decode(const char *bytes, gsize length, GError **error)
{
  g_autofree char *converted = NULL;
  gsize converted_length;

  if (length > 0 && g_strstr_len(bytes, (gssize)length, "\xc4\xc4\xc4"))
    converted = g_convert(bytes, (gssize)length, "UTF-8", "CP437", NULL, &converted_length, NULL);
  return sp_text_decode(converted ? converted : bytes, converted ? converted_length : length,
                        SP_TEXT_LENIENT, error);
}

char *
sp_plain_text_new(const char *bytes, gsize length, GError **error)
{
  g_autofree char *text = decode(bytes, length, error);

  if (text && sp_web_archive_detect(text))
    replace(&text, sp_web_archive_unpack(text, error));
  if (text && sp_web_page_detect(text))
    replace(&text, sp_web_page_to_text(text, error));
  if (text && strchr(text, '\033'))
    replace(&text, sp_terminal_strip_codes(text));
  return text ? clean(text) : NULL;
}

/* U+2500 to U+257F. */
static bool
is_box_drawing(const char *at)
{
  return at[0] == '\xe2' && (at[1] == '\x94' || at[1] == '\x95');
}

char *
sp_plain_text_squeeze(const char *line)
{
  char *words = g_malloc(strlen(line) + 1);
  char *end = words;

  for (const char *at = line; *at; at++) {
    if (*at != ' ' && !is_box_drawing(at)) {
      *end++ = *at;
      continue;
    }
    at = g_utf8_next_char(at) - 1;
    if (end > words && end[-1] != ' ')
      *end++ = ' ';
  }
  end -= end > words && end[-1] == ' ';
  *end = '\0';
  return words;
}
