/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-item.h"

#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

#define ITEM(member) SP_KEY_AT("item", #member, SpItem, member)

/* clang-format off */
const SpKey sp_item_keys[] = {
    {"item", "item", .kind = SP_KEY_RESERVED},
    {"item", "artifact", .kind = SP_KEY_RESERVED},
    {ITEM(material), N_("Material"), SP_KEY_RECORD, .table = SP_CATALOGUE_MATERIALS,
     .flags = SP_KEY_IN_ITEM_NAME},
    {ITEM(size), N_("Size"), SP_KEY_ENUM, 0, SP_SIZE_GIGANTIC, SP_SIZE_DEFAULT,
     SP_KEY_IN_ITEM_NAME, .get_type = sp_size_get_type},
    {ITEM(enchantment), N_("Enchantment"), SP_KEY_INT, SP_ENCHANTMENT_MIN, SP_ENCHANTMENT_MAX, 0,
     SP_KEY_IN_ITEM_NAME},
    {ITEM(buc), N_("Blessing"), SP_KEY_ENUM, 0, SP_BUC_CURSED, SP_BUC_UNCURSED,
     SP_KEY_IN_ITEM_NAME, .get_type = sp_buc_get_type},
    {ITEM(erosion), N_("Erosion"), SP_KEY_INT, 0, SP_EROSION_MAX},
    {ITEM(lit), N_("Lit"), SP_KEY_BOOL, .fallback = true},
    {ITEM(second_blade), N_("Second blade"), SP_KEY_BOOL},
    {ITEM(style), N_("Style"), SP_KEY_ENUM, SP_TRAIT_NONE, SP_N_STYLES - 1, SP_TRAIT_NONE,
     .get_type = sp_trait_get_type},
    {ITEM(properties), N_("Added properties"), SP_KEY_SET, .table = SP_CATALOGUE_ITEM_PROPERTIES,
     .flags = SP_KEY_IN_ITEM_NAME},
    {ITEM(coating), N_("Coating"), SP_KEY_RECORD, .table = SP_CATALOGUE_COATINGS,
     .none_id = "none", .flags = SP_KEY_IN_ITEM_NAME},
    {ITEM(gem), N_("Gem"), SP_KEY_RECORD, .table = SP_CATALOGUE_GEMS},
    {ITEM(hilt), N_("Hilt"), SP_KEY_RECORD, .table = SP_CATALOGUE_HILTS, .none_id = "plain"},
    {ITEM(look), N_("Look"), SP_KEY_RECORD, .table = SP_CATALOGUE_LOOKS, .none_id = "none"},
    {ITEM(mode), N_("Mode"), SP_KEY_ENUM, 0, SP_N_FIRE_MODES - 1, SP_FIRE_MODE_DEFAULT,
     .get_type = sp_fire_mode_get_type},
    {ITEM(load), N_("Load"), SP_KEY_RECORD, .table = SP_CATALOGUE_RANGED},
    {NULL},
};
/* clang-format on */

static bool
is_listed(const SpItemType *type, const char *const *ids)
{
  for (; *ids; ids++)
    if (*ids == type->id || *ids == type->base->id)
      return true;
  return false;
}

static int
weight_factor(const SpItemType *type, SpSize size)
{
  const int factor = ABS((int)size - SP_SIZE_MEDIUM) + 1;

  return type->tags[SP_TAG_TOOL] || type->slot == SP_SLOT_BELT ? factor * factor : factor;
}

static void
append_word(GString *text, GType type, int value)
{
  g_autofree char *word = sp_name_in_sentence(type, value);

  g_string_append_printf(text, "%s ", word);
}

static void
append_addon(GString *text, const SpAddon *addon)
{
  g_string_append_printf(text, "%s ", addon->name);
}

SpItem
sp_item_of(const SpItemType *type)
{
  static SpItem plain;
  static gsize is_ready;
  SpItem item;

  if (g_once_init_enter(&is_ready)) {
    SP_FOR_KEYS (key, sp_item_keys) {
      if (sp_key_is_plain(key))
        sp_key_reset(key, &plain);
    }
    g_once_init_leave(&is_ready, true);
  }
  item = plain;
  item.type = type;
  return item;
}

bool
sp_item_equal(const SpItem *self, const SpItem *other)
{
  if (!self->type || self->type != other->type)
    return self->type == other->type;

  SpItem pair[] = {*self, *other};

  sp_item_standardize(&pair[0], SP_SIZE_DEFAULT);
  sp_item_standardize(&pair[1], SP_SIZE_DEFAULT);
  SP_FOR_KEYS (key, sp_item_keys) {
    if (sp_key_is_plain(key) && !sp_key_equal(key, &pair[0], &pair[1]))
      return false;
  }
  return true;
}

void
sp_item_standardize(SpItem *self, SpSize wearer)
{
  SpItem plain = sp_item_of(self->type);

  if (!self->type) {
    *self = plain;
    return;
  }
  plain.look = self->look;
  if (self->material == sp_item_material(&plain))
    self->material = NULL;
  if (self->size == sp_item_size(&plain, wearer))
    self->size = SP_SIZE_DEFAULT;
  if (self->type->ranged.n_modes > 0 && self->mode == self->type->ranged.modes[0])
    self->mode = SP_FIRE_MODE_DEFAULT;
  if (self->load && self->load->id == self->type->ranged.makes && self->type->ranged.loads)
    self->load = NULL;
}

const SpAddon *
sp_item_look(const SpItem *self)
{
  const SpAddon *stated = self->look;

  if (self->type->look || !stated)
    return self->type->look;
  return is_listed(self->type, stated->fits->items) ? stated : NULL;
}

const SpMaterial *
sp_item_default_material(const SpItem *self)
{
  const SpAddon *look = sp_item_look(self);

  return look && look->material ? look->material : self->type->base->material;
}

const SpMaterial *
sp_item_material(const SpItem *self)
{
  if (self->material)
    return self->material;
  return self->look && self->type->material == self->type->base->material
             ? sp_item_default_material(self)
             : self->type->material;
}

SpSize
sp_item_size(const SpItem *self, SpSize wearer)
{
  if (self->size != SP_SIZE_DEFAULT)
    return self->size;
  return self->type->size != SP_SIZE_DEFAULT ? self->type->size : wearer;
}

int
sp_item_weight(const SpItem *self, SpSize wearer)
{
  const SpItemType *type = self->type;
  const SpSize size = sp_item_size(self, wearer);

  if (!type->weight_material)
    return type->weight;

  const SpMaterial *material = sp_item_material(self);
  const SpAddon *look = sp_item_look(self);
  const SpMaterial *listed = look && look->material ? look->material : type->weight_material;
  int weight = material == type->blood_form ? type->weight
                                            : type->weight * material->density / listed->density;

  if (size == type->weight_size || type->item_class == SP_ITEM_CLASS_ACCESSORY)
    return MAX(MIN(1, type->weight), weight);

  /* From the size that the record is for to medium, and on to the item's. */
  const int from = weight_factor(type, type->weight_size);
  const int to = weight_factor(type, size);

  weight = type->weight_size > SP_SIZE_MEDIUM ? weight / from : weight * from;
  return MAX(MIN(1, type->weight), size >= SP_SIZE_MEDIUM ? weight * to : weight / to);
}

bool
sp_item_matches(const SpItem *self, const SpItemMatch *match)
{
  const SpItemType *type = self->type;

  if (!type || !match || is_listed(type, match->except))
    return false;
  return is_listed(type, match->items) || (match->has_tag && type->tags[match->tag]) ||
         (match->skill != SP_SKILL_NONE && type->skill == match->skill) ||
         (match->material && sp_item_material(self)->id == match->material);
}

bool
sp_item_is_lit_saber(const SpItem *self)
{
  return sp_item_has_tag(self, SP_TAG_LIGHTSABER) &&
         (self->lit || self->type->tags[SP_TAG_ALWAYS_LIT]);
}

bool
sp_item_type_is_enchantable(const SpItemType *type)
{
  return type->enchantable || type->item_class == SP_ITEM_CLASS_WEAPON ||
         type->item_class == SP_ITEM_CLASS_ARMOR || type->item_class == SP_ITEM_CLASS_RANGED;
}

char *
sp_item_describe(const SpItem *self)
{
  const SpItemType *type = self->type;

  g_return_val_if_fail(type != NULL, g_strdup(""));

  GString *text = g_string_new(NULL);

  if (self->buc != SP_BUC_UNCURSED)
    append_word(text, SP_TYPE_BUC, self->buc);
  if (self->size != SP_SIZE_DEFAULT && self->size != type->size)
    append_word(text, SP_TYPE_SIZE, self->size);
  if (sp_item_type_is_enchantable(type) || self->enchantment != 0)
    g_string_append_printf(text, "%+d ", self->enchantment);
  SP_FOR_IDS (index, self->properties)
    append_addon(text, sp_catalogue_record(SP_CATALOGUE_ITEM_PROPERTIES, index));
  if (self->coating)
    append_addon(text, self->coating);
  if (sp_item_material(self) != type->material)
    g_string_append_printf(text, "%s ", sp_item_material(self)->name);
  g_string_append(text, text->len > 0 ? sp_item_type_bare_name(type) : type->name);
  return g_string_free(text, FALSE);
}

char *
sp_item_describe_fully(const SpItem *self)
{
  g_autofree char *name = sp_item_describe(self);
  g_autoptr(GString) rest = g_string_new(NULL);

  SP_FOR_KEYS (key, sp_item_keys) {
    if (sp_key_is_plain(key) && !(key->flags & SP_KEY_IN_ITEM_NAME))
      sp_key_append_phrase(key, self, rest);
  }
  return rest->len > 0 ? g_strdup_printf("%s (%s)", name, rest->str) : g_steal_pointer(&name);
}
