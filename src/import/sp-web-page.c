/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/sp-web-page.h"

#include <stdbool.h>
#include <string.h>

/* GMarkup is no use here: it refuses the unclosed tags and named entities that HTML allows. */

enum {
  MAX_TAG_NAME = 10,
  MAX_ENTITY = 10,
};

static const char *const LINE_TAGS[] = {"br", "dd", "div", "dt", "h1", "h2",  "h3", "h4",
                                        "h5", "h6", "hr",  "li", "p",  "pre", "tr", NULL};
static const char *const CELL_TAGS[] = {"td", "th", NULL};
static const char *const HIDDEN_TAGS[] = {"script", "style", "title", NULL};

static const struct {
  const char *name;
  gunichar character;
} ENTITIES[] = {
    {"amp", '&'},    {"apos", '\''}, {"ast", '*'},    {"colon", ':'}, {"gt", '>'},
    {"lbrace", '{'}, {"lpar", '('},  {"lsqb", '['},   {"lt", '<'},    {"minus", '-'},
    {"nbsp", ' '},   {"ndash", '-'}, {"plus", '+'},   {"quot", '"'},  {"rbrace", '}'},
    {"rpar", ')'},   {"rsqb", ']'},  {"rsquo", '\''}, {"semi", ';'},  {"sol", '/'},
};

/* A map draws stairs as "<", which pages do not always escape. */
static bool
starts_tag(const char *at)
{
  const char *name = at[0] == '<' && at[1] == '/' ? at + 2 : at + 1;

  return at[0] == '<' && (g_ascii_isalpha(*name) || *name == '!' || *name == '?');
}

static const char *
skip_hidden_element(const char *at, const char *name)
{
  while ((at = strstr(at, "</")) && g_ascii_strncasecmp(at + 2, name, strlen(name)) != 0)
    at += 2;
  return at;
}

/* Returns where the text goes on, or NULL if the page ends inside the tag. */
static const char *
read_tag(const char *at, GString *text)
{
  bool closes = at[1] == '/';
  const char *name_start = at + (closes ? 2 : 1);
  const char *end = strpbrk(name_start, "<>");
  char name[MAX_TAG_NAME + 1] = "";

  if (g_str_has_prefix(at, "<!--")) {
    end = strstr(at, "-->");
    return end ? end + strlen("-->") : NULL;
  }
  if (!end || *end == '<') {
    g_string_append_c(text, '<');
    return at + 1;
  }

  for (int i = 0; i < MAX_TAG_NAME && g_ascii_isalnum(name_start[i]); i++)
    name[i] = g_ascii_tolower(name_start[i]);
  if (!closes && g_strv_contains(HIDDEN_TAGS, name))
    return skip_hidden_element(end, name);
  if (g_strv_contains(LINE_TAGS, name))
    g_string_append_c(text, '\n');
  else if (g_strv_contains(CELL_TAGS, name))
    g_string_append_c(text, ' ');
  return end + 1;
}

/* 0 where it names none. */
static gunichar
find_entity(const char *name)
{
  if (name[0] == '#') {
    bool is_hex = g_ascii_tolower(name[1]) == 'x';
    guint64 code = 0;

    g_ascii_string_to_unsigned(name + (is_hex ? 2 : 1), is_hex ? 16 : 10, 1, G_MAXUINT32, &code,
                               NULL);
    return g_unichar_validate((gunichar)code) ? (gunichar)code : 0;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(ENTITIES); i++)
    if (g_str_equal(ENTITIES[i].name, name))
      return ENTITIES[i].character;
  return 0;
}

static const char *
read_entity(const char *at, GString *text)
{
  char name[MAX_ENTITY + 1] = "";
  int length = 0;
  gunichar character;

  for (; length < MAX_ENTITY && at[length + 1] && at[length + 1] != ';'; length++)
    name[length] = at[length + 1];
  character = at[length + 1] == ';' ? find_entity(name) : 0;
  g_string_append_unichar(text, character ? character : '&');
  return at + (character ? length + 2 : 1);
}

static char *
strip_markup(const char *html)
{
  GString *text = g_string_new(NULL);

  for (const char *at = html; at && *at;) {
    if (starts_tag(at))
      at = read_tag(at, text);
    else if (*at == '&')
      at = read_entity(at, text);
    else
      g_string_append_c(text, *at++);
  }
  return g_string_free(text, FALSE);
}

static char *
decode_quoted_printable(const char *encoded)
{
  g_autoptr(GString) decoded = g_string_new(NULL);

  for (const char *at = encoded; *at; at++) {
    if (g_str_has_prefix(at, "=\n")) {
      at++;
    } else if (g_str_has_prefix(at, "=\r\n")) {
      at += 2;
    } else if (*at == '=' && g_ascii_isxdigit(at[1]) && g_ascii_isxdigit(at[2])) {
      g_string_append_c(decoded,
                        (char)(g_ascii_xdigit_value(at[1]) * 16 + g_ascii_xdigit_value(at[2])));
      at += 2;
    } else {
      g_string_append_c(decoded, *at);
    }
  }
  return g_utf8_make_valid(decoded->str, (gssize)decoded->len);
}

char *
sp_web_page_to_text(const char *text)
{
  static const char archive_header[] = "\nContent-Transfer-Encoding: quoted-printable";
  const char *start = text + strspn(text, " \t\r\n");
  const char *archived;
  g_autofree char *html = NULL;

  if (starts_tag(start) && strchr(start, '>'))
    return strip_markup(start);

  archived = strstr(text, archive_header);
  archived = archived ? strchr(archived, '<') : NULL;
  if (!archived)
    return NULL;
  html = decode_quoted_printable(archived);
  return strip_markup(html);
}
