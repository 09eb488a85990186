/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/seen/sp-name-addons.h"

#include "build/sp-build.h"
#include "build/sp-item-fit.h"

#include <string.h>

/* Blades that no gem gives. */
static const char *const OWN_COLOURS[] = {"cerulean", "cyan",   "flat white",
                                          "magenta",  "purple", NULL};

/* Declares @addon and @index, and runs a loop over the records of @table. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define SP_FOR_ADDONS(addon, index, table)                                                         \
  for (int index = 0; (index) < (int)sp_catalogue_count(table); (index)++)                         \
    for (const SpAddon *addon = sp_catalogue_record((table), (index)); (addon); (addon) = NULL)
/* NOLINTEND(bugprone-macro-parentheses) */

static bool
has_word(const SpAddon *addon, const char *word)
{
  return g_strv_contains(addon->words, word) || g_strv_contains(addon->unidentified_words, word);
}

static bool
can_have(const SpItemType *type, const char *key, const SpAddon *addon)
{
  return type && sp_item_can_have(type, sp_key_find(key), addon);
}

/* Where two share a word, it is the one for this kind of item, and else the first. */
static bool
read_property(SpItemName *name, const char *word)
{
  const SpItemType *type = name->item.type;
  SpAddonHost kind =
      type->item_class == SP_ITEM_CLASS_ARMOR ? SP_ADDON_HOST_ARMOR : SP_ADDON_HOST_WEAPON;
  const SpAddon *best = NULL;
  int best_index = -1;

  SP_FOR_ADDONS (property, index, SP_CATALOGUE_ITEM_PROPERTIES) {
    if (!has_word(property, word) || !can_have(type, "item.properties", property))
      continue;
    name->has_doubtful_property |= best && best->on != property->on && type->slot == SP_SLOT_GLOVES;
    if (!best || (property->on == kind && best->on != kind)) {
      best = property;
      best_index = index;
    }
  }
  if (best && !sp_id_set_has(type->innate, best_index))
    sp_id_set_put(&name->item.properties, best_index, true);
  return best != NULL;
}

bool
sp_name_read_addon(SpItemName *name, const char *word)
{
  if (!name->item.type)
    return false;
  SP_FOR_ADDONS (coating, index, SP_CATALOGUE_COATINGS) {
    if (has_word(coating, word) && sp_id_set_has(name->item.type->coatings, index))
      return true;
    /* A build has room for one. */
    if (has_word(coating, word) && !name->item.coating &&
        can_have(name->item.type, "item.coating", coating)) {
      name->item.coating = coating;
      return true;
    }
  }
  return read_property(name, word);
}

static bool
may_have_blade(const SpItemName *name)
{
  return sp_item_has_tag(&name->item, SP_TAG_LIGHTSABER) && (name->item.lit || name->is_use_hidden);
}

static bool
ends_with_words(const char *text, const char *words)
{
  gsize length = strlen(text);

  return g_str_has_suffix(text, words) &&
         (length == strlen(words) || text[length - strlen(words) - 1] == ' ');
}

/* A crystal prints a word of its own, which is read as a property beside a plain gem. */
static bool
changes_figures(const SpAddon *gem)
{
  return !*gem->words && (gem->makes_artifact || gem->powers.length > 0);
}

/* The longest colour that ends @words, or NULL. */
static const char *
find_colour(const char *words, const SpAddon **colour_gem)
{
  const char *best = NULL;

  *colour_gem = NULL;
  for (const char *const *colour = OWN_COLOURS; *colour; colour++)
    best = ends_with_words(words, *colour) ? *colour : best;
  SP_FOR_ADDONS (gem, index, SP_CATALOGUE_GEMS) {
    if (ends_with_words(words, gem->color) && (!best || strlen(gem->color) > strlen(best))) {
      best = gem->color;
      *colour_gem = gem;
    }
  }
  return best;
}

bool
sp_name_read_colour(SpItemName *name, const char *words)
{
  const SpAddon *gem;

  if (!may_have_blade(name) || name->blade_colour ||
      !(name->blade_colour = find_colour(words, &gem)))
    return false;
  name->item.lit = true;
  name->item.gem = gem && changes_figures(gem) ? gem : NULL;
  return true;
}

const char *
sp_name_cut_suffix(char *text)
{
  static const char *const joints[] = {" of", " and"};
  char *space = strrchr(text, ' ');

  if (!space)
    return NULL;
  SP_FOR_ADDONS (property, index, SP_CATALOGUE_ITEM_PROPERTIES) {
    if (property->place != SP_NAME_PLACE_SUFFIX || !g_strv_contains(property->words, space + 1))
      continue;
    for (gsize i = 0; i < G_N_ELEMENTS(joints); i++) {
      gsize length = strlen(joints[i]);

      if ((gsize)(space - text) > length && strncmp(space - length, joints[i], length) == 0) {
        *(space - length) = '\0';
        return *property->words;
      }
    }
  }
  return NULL;
}

void
sp_name_read_look(SpItemName *name, const char *noun)
{
  g_autofree char *first_word = g_ascii_strdown(noun, (gssize)strcspn(noun, " "));

  SP_FOR_ADDONS (look, index, SP_CATALOGUE_LOOKS)
    if (!name->item.type->is_artifact && has_word(look, first_word) &&
        can_have(name->item.type, "item.look", look))
      name->item.look = look;
}

void
sp_name_read_appearance(SpItem *item, const char *text)
{
  SP_FOR_ADDONS (look, index, SP_CATALOGUE_LOOKS)
    if (strstr(text, look->appearance) && can_have(item->type, "item.look", look))
      item->look = look;
}

void
sp_name_keep_hidden_addons(const SpItemName *name, SpItem *item, const SpItem *known)
{
  const SpAddon *gem = known->gem;
  bool keeps_gem = gem && (!name->blade_colour || g_str_equal(name->blade_colour, gem->color));

  item->hilt = known->hilt;
  item->load = known->load;
  item->look = item->look ? item->look : known->look;
  item->gem = keeps_gem ? gem : item->gem;
  SP_FOR_ADDONS (property, index, SP_CATALOGUE_ITEM_PROPERTIES) {
    bool is_hidden = !*property->words || name->is_chiming || !name->has_enchantment ||
                     (property->place == SP_NAME_PLACE_MATERIAL && name->item.lit) ||
                     (property->place == SP_NAME_PLACE_BLESSING && item->buc == SP_BUC_UNCURSED);

    if (is_hidden || (keeps_gem && *gem->words && has_word(property, *gem->words)))
      sp_id_set_put(&item->properties, index,
                    sp_id_set_has(known->properties, index) ||
                        (is_hidden && sp_id_set_has(item->properties, index)));
  }
}
