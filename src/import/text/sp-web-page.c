/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/text/sp-web-page.h"

#include "base/sp-error.h"

#include <glib/gi18n.h>
#include <string.h>

/* GMarkup is no use here: it refuses the unclosed tags and named entities that HTML allows. */

enum {
  MAX_TAG_NAME = 10,
  MAX_ENTITY = 32,
  /* A page with fewer tags that end a line is plain text in a wrapper. */
  FEWEST_LINE_TAGS = 4,
};

static const char *const LINE_TAGS[] = {"br", "dd", "div", "dt", "h1", "h2",  "h3", "h4",
                                        "h5", "h6", "hr",  "li", "p",  "pre", "tr", NULL};
static const char *const PRE_TAGS[] = {"listing", "pre", "textarea", "xmp", NULL};
static const char *const CELL_TAGS[] = {"td", "th", NULL};
static const char *const HIDDEN_TAGS[] = {"script", "style", "title", NULL};

static const struct {
  const char *name;
  gunichar character;
} ENTITIES[] = {
    {"Tab", '\t'},     {"NewLine", '\n'},     {"excl", '!'},       {"quot", '"'},
    {"QUOT", '"'},     {"num", '#'},          {"dollar", '$'},     {"percnt", '%'},
    {"amp", '&'},      {"AMP", '&'},          {"apos", '\''},      {"lpar", '('},
    {"rpar", ')'},     {"ast", '*'},          {"midast", '*'},     {"plus", '+'},
    {"comma", ','},    {"period", '.'},       {"sol", '/'},        {"colon", ':'},
    {"semi", ';'},     {"lt", '<'},           {"LT", '<'},         {"equals", '='},
    {"gt", '>'},       {"GT", '>'},           {"quest", '?'},      {"commat", '@'},
    {"lsqb", '['},     {"lbrack", '['},       {"bsol", '\\'},      {"rsqb", ']'},
    {"rbrack", ']'},   {"Hat", '^'},          {"lowbar", '_'},     {"UnderBar", '_'},
    {"grave", '`'},    {"lcub", '{'},         {"lbrace", '{'},     {"vert", '|'},
    {"verbar", '|'},   {"VerticalLine", '|'}, {"rcub", '}'},       {"rbrace", '}'},
    {"ensp", 0x2002},  {"emsp", 0x2003},      {"thinsp", 0x2009},  {"hyphen", 0x2010},
    {"dash", 0x2010},  {"ndash", 0x2013},     {"mdash", 0x2014},   {"minus", 0x2212},
    {"lsquo", 0x2018}, {"rsquo", 0x2019},     {"ldquo", 0x201c},   {"rdquo", 0x201d},
    {"bull", 0x2022},  {"hellip", 0x2026},    {"centerdot", 0xb7}, {"larr", 0x2190},
    {"rarr", 0x2192},  {"trade", 0x2122},     {"boxh", 0x2500},    {"boxv", 0x2502},
    {"boxdr", 0x250c}, {"boxdl", 0x2510},     {"boxur", 0x2514},   {"boxul", 0x2518},
    {"boxvr", 0x251c}, {"boxvl", 0x2524},     {"boxhd", 0x252c},   {"boxhu", 0x2534},
    {"boxvh", 0x253c}, {"blk14", 0x2591},     {"blk12", 0x2592},   {"blk34", 0x2593},
    {"block", 0x2588},
};

/* From U+00A0 on. */
static const char *const LATIN_ENTITIES[] = {
    "nbsp",   "iexcl",  "cent",   "pound",  "curren", "yen",    "brvbar", "sect",   "uml",
    "copy",   "ordf",   "laquo",  "not",    "shy",    "reg",    "macr",   "deg",    "plusmn",
    "sup2",   "sup3",   "acute",  "micro",  "para",   "middot", "cedil",  "sup1",   "ordm",
    "raquo",  "frac14", "frac12", "frac34", "iquest", "Agrave", "Aacute", "Acirc",  "Atilde",
    "Auml",   "Aring",  "AElig",  "Ccedil", "Egrave", "Eacute", "Ecirc",  "Euml",   "Igrave",
    "Iacute", "Icirc",  "Iuml",   "ETH",    "Ntilde", "Ograve", "Oacute", "Ocirc",  "Otilde",
    "Ouml",   "times",  "Oslash", "Ugrave", "Uacute", "Ucirc",  "Uuml",   "Yacute", "THORN",
    "szlig",  "agrave", "aacute", "acirc",  "atilde", "auml",   "aring",  "aelig",  "ccedil",
    "egrave", "eacute", "ecirc",  "euml",   "igrave", "iacute", "icirc",  "iuml",   "eth",
    "ntilde", "ograve", "oacute", "ocirc",  "otilde", "ouml",   "divide", "oslash", "ugrave",
    "uacute", "ucirc",  "uuml",   "yacute", "thorn",  "yuml",
};
G_STATIC_ASSERT(G_N_ELEMENTS(LATIN_ENTITIES) == 0x100 - 0xa0);

typedef struct {
  GString *text;
  /* Line breaks and runs of spaces stand as they are. */
  bool keeps_spaces;
  int pre_depth;
  int n_line_tags;
  bool has_pre;
} Page;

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

/* The ">" that ends a tag, or a "<" that shows it to be none. A quoted value may hold either. */
static const char *
find_tag_end(const char *at)
{
  while ((at = strpbrk(at, "<>=")) && *at == '=') {
    at += 1 + strspn(at + 1, " \t\n");
    if ((*at == '"' || *at == '\'') && strchr(at + 1, *at))
      at = strchr(at + 1, *at) + 1;
  }
  return at;
}

static void
end_line(Page *page)
{
  if (page->text->len > 0 && page->text->str[page->text->len - 1] != '\n')
    g_string_append_c(page->text, '\n');
}

/* Returns where the text goes on, or NULL if the page ends inside the tag. */
static const char *
read_tag(Page *page, const char *at)
{
  bool closes = at[1] == '/';
  const char *name_start = at + (closes ? 2 : 1);
  const char *end;
  char name[MAX_TAG_NAME + 1] = "";

  if (g_str_has_prefix(at, "<!--")) {
    end = strstr(at, "-->");
    return end ? end + strlen("-->") : NULL;
  }
  end = find_tag_end(name_start);
  if (!end || *end == '<') {
    g_string_append_c(page->text, '<');
    return at + 1;
  }

  for (int i = 0; i < MAX_TAG_NAME && g_ascii_isalnum(name_start[i]); i++)
    name[i] = g_ascii_tolower(name_start[i]);
  if (!closes && g_strv_contains(HIDDEN_TAGS, name))
    return skip_hidden_element(end, name);
  if (g_strv_contains(PRE_TAGS, name)) {
    page->pre_depth = MAX(page->pre_depth + (closes ? -1 : 1), 0);
    page->has_pre = true;
  }
  page->n_line_tags += !closes && g_strv_contains(LINE_TAGS, name);
  if (g_str_equal(name, "br"))
    g_string_append_c(page->text, '\n');
  else if (g_strv_contains(LINE_TAGS, name))
    end_line(page);
  else if (g_strv_contains(CELL_TAGS, name))
    g_string_append_c(page->text, ' ');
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
  for (gsize i = 0; i < G_N_ELEMENTS(LATIN_ENTITIES); i++)
    if (g_str_equal(LATIN_ENTITIES[i], name))
      return 0xa0 + i;
  return 0;
}

/* Moves *@at past the entity, or past an ampersand that starts none. */
static bool
read_entity(Page *page, const char **at, GError **error)
{
  char name[MAX_ENTITY + 1] = "";
  const char *next = *at + 1;
  gunichar character;

  for (int i = 0; i < MAX_ENTITY && (g_ascii_isalnum(*next) || (i == 0 && *next == '#')); i++)
    name[i] = *next++;
  /* Browsers forgive a missing semicolon after a number. */
  character = *next == ';' || *name == '#' ? find_entity(name) : 0;
  if (!character && *next == ';' && strlen(name) > 1)
    return sp_fail(error, SP_ERROR_SYNTAX,
                   _("the page has “&%s;”, which is not understood; save it as plain text"), name);
  g_string_append_unichar(page->text, character ? character : '&');
  *at = character ? next + (*next == ';') : *at + 1;
  return true;
}

static bool
read_page(Page *page, const char *at, GError **error)
{
  GString *text = page->text;

  while (at && *at) {
    if (starts_tag(at)) {
      at = read_tag(page, at);
    } else if (*at == '&') {
      if (!read_entity(page, &at, error))
        return false;
    } else if (!g_ascii_isspace(*at) || page->keeps_spaces || page->pre_depth > 0) {
      g_string_append_c(text, *at++);
    } else {
      if (text->len > 0 && !g_ascii_isspace(text->str[text->len - 1]))
        g_string_append_c(text, ' ');
      at++;
    }
  }
  return true;
}

bool
sp_web_page_detect(const char *text)
{
  text += strspn(text, " \t\n");
  return starts_tag(text) && strchr(text, '>');
}

char *
sp_web_page_to_text(const char *html, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);
  Page page = {text};

  if (!read_page(&page, html, error))
    return NULL;
  /* Its lines are kept by a style, or it is the game's text with tags round it. */
  if (!page.has_pre && (page.n_line_tags < FEWEST_LINE_TAGS || strstr(html, "white-space:pre") ||
                        strstr(html, "white-space: pre"))) {
    page = (Page){g_string_truncate(text, 0), .keeps_spaces = true};
    read_page(&page, html, NULL);
  }
  return g_string_free(g_steal_pointer(&text), FALSE);
}
