/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/screen/sp-item-line.h"

enum {
  MAX_DIGITS = 6,
};

/* The symbols that the option menu_glyphs puts before a name. */
#define CLASS_SYMBOLS ")[=\"(%!?+/$*`0_.]"

static bool
is_letter(char character)
{
  return g_ascii_isalpha(character) || character == '$' || character == '#';
}

static bool
read_entry(SpItemLine *self, const char *at, bool starts_line)
{
  const char *name;

  *self = (SpItemLine){.start = at, .letter = at[0]};
  if (at[0] == '<' && is_letter(at[1]) && g_str_has_prefix(at + 2, "> ")) {
    *self = (SpItemLine){at, at + strlen("<a> "), at[1], .is_curses = true, .is_picked = true};
  } else if (is_letter(at[0]) && g_str_has_prefix(at + 1, ") ")) {
    self->is_curses = true;
    self->name = at + strlen("a) ");
  } else if (is_letter(at[0]) && at[1] == ' ' && at[2] && strchr("-+#", at[2]) && at[3] == ' ') {
    self->is_picked = at[2] != '-';
    self->name = at + strlen("a - ");
  } else {
    return false;
  }

  name = self->name;
  if (name[0] && name[1] == ' ' && strchr(CLASS_SYMBOLS, name[0]))
    self->name = name += 2;
  if (self->is_curses && !starts_line)
    return sp_item_line_has_article(name);
  return g_ascii_isalnum(name[0]) || (name[0] && strchr("+-", name[0]) && g_ascii_isdigit(name[1]));
}

bool
sp_item_line_find(SpItemLine *self, const char *line)
{
  const char *named = strstr(line, " named ");

  for (const char *at = line; *at && at != named; at++)
    if ((at == line || (!g_ascii_isalnum(at[-1]) && at[-1] != '(')) &&
        read_entry(self, at, at == line))
      return true;
  return false;
}

bool
sp_item_line_has_article(const char *name)
{
  static const char *const articles[] = {"a ", "an ", "the ", "The ", "your ", "some "};

  for (gsize i = 0; i < G_N_ELEMENTS(articles); i++)
    if (g_str_has_prefix(name, articles[i]))
      return true;
  return g_ascii_isdigit(*name) && name[strspn(name, "0123456789")] == ' ';
}

SpItemUse
sp_item_line_find_use(const char *name)
{
  g_autofree char *copy = g_strdup(name);

  return sp_name_endings_cut(copy, NULL, false, NULL).use;
}

/* Reads the digits at @at, if a slash shows that they are all there. */
static void
read_share(const char *at, SpShown *figure)
{
  gsize digits = strspn(at, "0123456789");

  if (digits > 0 && digits <= MAX_DIGITS && at[digits] == '/')
    *figure = sp_shown((int)g_ascii_strtoll(at, NULL, 10));
}

bool
sp_item_line_read_title(const char *line, SpShown *weight, SpShown *n_items)
{
  const char *bracket = strchr(line, '(');

  if (!sp_skip_words(&line, SP_INVENTORY_TITLE))
    return false;
  read_share(line, weight);
  if (bracket)
    read_share(bracket + 1, n_items);
  return true;
}

bool
sp_item_line_is_in_menu(const char *line)
{
  return (line[0] == ' ' && g_ascii_isalpha(line[1]) && line[2] == ')') ||
         (line[0] == '<' && g_ascii_isalpha(line[1]) && line[2] == '>');
}
