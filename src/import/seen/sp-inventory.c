/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/seen/sp-inventory.h"

static const struct {
  const char *text;
  SpHeading heading;
} HEADINGS[] = {
    {"Weapons", SP_HEADING_WEAPONS},   {"Armor", SP_HEADING_ARMOR},
    {"Belts", SP_HEADING_ARMOR},       {"Rings", SP_HEADING_RINGS},
    {"Amulets", SP_HEADING_AMULETS},   {"Tools", SP_HEADING_TOOLS},
    {"Gems", SP_HEADING_GEMS},         {"Boulders/Statues", SP_HEADING_OTHER},
    {"Chains", SP_HEADING_OTHER},      {"Coins", SP_HEADING_OTHER},
    {"Comestibles", SP_HEADING_OTHER}, {"Iron balls", SP_HEADING_OTHER},
    {"Potions", SP_HEADING_OTHER},     {"Scrolls", SP_HEADING_OTHER},
    {"Slabs", SP_HEADING_OTHER},       {"Spellbooks", SP_HEADING_OTHER},
    {"Tiles", SP_HEADING_OTHER},       {"Wands", SP_HEADING_OTHER},
};

static SpInventoryLine *
get_line(const SpInventory *self, guint index)
{
  return &g_array_index(self->lines, SpInventoryLine, index);
}

static void
clear_line(gpointer line)
{
  g_ref_string_release((char *)((SpInventoryLine *)line)->text);
}

SpLetterSet
sp_letter_set_of(char letter)
{
  return g_ascii_isalpha(letter) ? (SpLetterSet)1 << (letter - 'A') : 0;
}

void
sp_inventory_init(SpInventory *self)
{
  *self = (SpInventory){g_array_new(FALSE, FALSE, sizeof(SpInventoryLine))};
  g_array_set_clear_func(self->lines, clear_line);
}

void
sp_inventory_clear(SpInventory *self)
{
  g_clear_pointer(&self->lines, g_array_unref);
}

void
sp_inventory_assign(SpInventory *self, const SpInventory *other)
{
  GArray *lines = g_array_set_size(self->lines, 0);

  *self = *other;
  self->lines = g_array_append_vals(lines, other->lines->data, other->lines->len);
  for (guint i = 0; i < lines->len; i++)
    g_ref_string_acquire((char *)get_line(self, i)->text);
}

void
sp_inventory_put(SpInventory *self, const SpInventoryLine *line)
{
  SpInventoryLine copy = *line;
  SpInventoryLine *old = NULL;

  for (guint i = 0; line->letter && !old && i < self->lines->len; i++)
    old = get_line(self, i)->letter == line->letter ? get_line(self, i) : NULL;

  if (old && line->may_be_cut && g_str_has_prefix(old->text, line->text)) {
    old->sight = line->sight;
    return;
  }
  copy.text = g_ref_string_new(line->text);
  if (!old) {
    g_array_append_val(self->lines, copy);
    return;
  }
  clear_line(old);
  *old = copy;
}

static bool
is_left_out(const SpInventoryLine *line, SpLetterSet letters)
{
  return (sp_letter_set_of(line->letter) & ~letters) != 0;
}

void
sp_inventory_keep_only(SpInventory *self, SpLetterSet letters)
{
  for (guint i = self->lines->len; i-- > 0;)
    if (is_left_out(get_line(self, i), letters))
      g_array_remove_index(self->lines, i);
  self->is_whole = self->has_every_use = true;
}

void
sp_inventory_use_only(SpInventory *self, SpLetterSet letters)
{
  for (guint i = 0; i < self->lines->len; i++)
    get_line(self, i)->is_put_away = is_left_out(get_line(self, i), letters);
  self->has_every_use = true;
}

void
sp_inventory_empty_container(SpInventory *self, guint container)
{
  for (guint i = self->lines->len; i-- > 0;)
    if (get_line(self, i)->place == SP_LINE_IN_CONTAINER &&
        get_line(self, i)->container == container)
      g_array_remove_index(self->lines, i);
}

SpHeading
sp_heading_find(const char *line)
{
  for (gsize i = 0; g_ascii_isupper(*line) && i < G_N_ELEMENTS(HEADINGS); i++)
    if (g_str_equal(line, HEADINGS[i].text))
      return HEADINGS[i].heading;
  return SP_HEADING_NONE;
}
