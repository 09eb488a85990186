/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/seen/sp-name-endings.h"

#include "catalogue/sp-enum-types.h"
#include "import/seen/sp-name-index.h"
#include "import/seen/sp-shown.h"

typedef struct {
  const char *text;
  int value;
} Ending;

static const Ending USES[] = {
    {"weapon in", SP_ITEM_USE_WIELDED},
    {"wielded in", SP_ITEM_USE_OFFHAND},
    {"wielded", SP_ITEM_USE_WIELDED},
    {"alternate weapon", SP_ITEM_USE_ALTERNATE},
    {"in quiver", SP_ITEM_USE_QUIVERED},
    {"at the ready", SP_ITEM_USE_QUIVERED},
    {"being", SP_ITEM_USE_WORN},
    {"embedded in your", SP_ITEM_USE_WORN},
    {"on left", SP_ITEM_USE_LEFT_RING},
    {"on right", SP_ITEM_USE_RIGHT_RING},
    {NULL},
};

static const Ending LIT_BLADES[] = {{"lit", 1}, {"flickering", 1}, {"two blades", 2}, {NULL}};

/* The value of the entry that starts @inside, or 0. If @is_cut, the text may also be the start of
 * entries, as long as they agree. */
static int
find_ending(const Ending *table, const char *inside, bool is_cut)
{
  int value = 0;

  for (const Ending *entry = table; is_cut && *inside && entry->text; entry++) {
    if (!g_str_has_prefix(entry->text, inside))
      continue;
    if (value != 0 && value != entry->value)
      return table == USES && g_str_has_prefix(inside, "on") ? SP_ITEM_USE_WORN : 0;
    value = entry->value;
  }
  for (const Ending *entry = table; value == 0 && entry->text; entry++) {
    const char *at = inside;

    if (sp_skip_whole_words(&at, entry->text))
      value = entry->value;
  }
  return value;
}

/* Cuts the last bracketed part off @text, and returns its opening bracket's place. */
static char *
cut_ending(char *text, bool *is_weight, bool *is_open)
{
  char *open = strrchr(text, '(');
  char *brace = strrchr(text, '{');
  char *close;

  if (brace && (!open || brace > open))
    open = brace;
  close = open ? strpbrk(open, ")}") : NULL;
  if (!open || open == text || (close && close[1]))
    return NULL;

  *is_weight = open == brace;
  *is_open = !close;
  if (close)
    *close = '\0';
  *open = '\0';
  g_strchomp(text);
  return open;
}

void
sp_name_add_unknown(GString *unknown, const char *words)
{
  if (unknown && unknown->len > 0)
    g_string_append_c(unknown, ' ');
  if (unknown)
    g_string_append(unknown, words);
}

/* Whatever @given_name holds is the player's, however much it looks like a state or a use: it has
 * at least one word, the game prints one use, and it prints states before the use. */
SpNameEndings
sp_name_endings_cut(char *text, const char *given_name, bool may_be_cut, GString *unknown)
{
  SpNameEndings endings = {.mode = SP_FIRE_MODE_DEFAULT};
  int mode;
  bool has_weight = false;
  bool is_weight;
  bool is_open;
  const char *open;

  while ((open = cut_ending(text, &is_weight, &is_open)) && (!given_name || open > given_name)) {
    const char *inside = open + 1;
    SpItemUse use = find_ending(USES, inside, is_open);
    int lit_blades = find_ending(LIT_BLADES, inside, is_open && !g_str_has_prefix("li", inside));
    const SpItemType *shape = is_open ? NULL : sp_name_index_find_item(inside);

    if (use && given_name && (endings.use != SP_ITEM_USE_NONE || endings.lit_blades > 0))
      break;
    endings.has_any = true;
    has_weight |= is_weight;
    may_be_cut |= is_open;
    if (use)
      endings.use = use;
    else if (lit_blades > 0)
      endings.lit_blades = endings.lit_blades > 0 ? endings.lit_blades : lit_blades;
    else if (strstr(inside, "zorkmid") || g_str_has_prefix(inside, "unpaid"))
      endings.is_unpaid = true;
    else if (!is_open && sp_enum_parse(SP_TYPE_FIRE_MODE, inside, &mode))
      endings.mode = mode;
    else if (shape && !given_name)
      endings.shape = shape;
    else if (inside[strspn(inside, "0123456789:-")] && !given_name && !is_open)
      sp_name_add_unknown(unknown, inside);
  }
  endings.is_use_hidden = may_be_cut && !has_weight && endings.use == SP_ITEM_USE_NONE;
  return endings;
}
