/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-item.h"

#include "catalogue/sp-names.h"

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

  return type->tags[SP_TAG_TOOL] ? factor * factor : factor;
}

static void
append_word(GString *text, GType type, int value)
{
  g_autofree char *word = sp_name_in_sentence(type, value);

  g_string_append_printf(text, "%s ", word);
}

SpItem
sp_item_of(const SpItemType *type)
{
  return (SpItem){.type = type, .size = SP_SIZE_DEFAULT, .style = SP_TRAIT_NONE, .lit = true};
}

bool
sp_item_equal(const SpItem *self, const SpItem *other)
{
  if (!self->type || !other->type)
    return self->type == other->type;
  return self->type == other->type && sp_item_material(self) == sp_item_material(other) &&
         sp_item_size(self, SP_SIZE_DEFAULT) == sp_item_size(other, SP_SIZE_DEFAULT) &&
         self->enchantment == other->enchantment && self->buc == other->buc &&
         self->erosion == other->erosion && self->style == other->style &&
         self->lit == other->lit && self->second_blade == other->second_blade;
}

const SpMaterial *
sp_item_material(const SpItem *self)
{
  return self->material ? self->material : self->type->material;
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

  int weight = type->weight * sp_item_material(self)->density / type->weight_material->density;

  if (size == type->weight_size)
    return weight;

  /* From the size that the record is for to medium, and on to the item's. */
  const int from = weight_factor(type, type->weight_size);
  const int to = weight_factor(type, size);

  weight = type->weight_size > SP_SIZE_MEDIUM ? weight / from : weight * from;
  return size >= SP_SIZE_MEDIUM ? weight * to : MAX(1, weight / to);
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

const SpItemType *
sp_item_current_type(const SpItem *self)
{
  return self->type && self->lit && self->type->invoked ? self->type->invoked : self->type;
}

bool
sp_item_is_lit_saber(const SpItem *self)
{
  return sp_item_has_tag(self, SP_TAG_LIGHTSABER) &&
         (self->lit || self->type->tags[SP_TAG_ALWAYS_LIT]);
}

char *
sp_item_describe(const SpItem *self)
{
  const SpItemType *type = self->type;

  g_return_val_if_fail(type != NULL, g_strdup(""));

  GString *text = g_string_new(NULL);
  const char *name = type->name;

  if (self->buc != SP_BUC_UNCURSED)
    append_word(text, SP_TYPE_BUC, self->buc);
  if (self->size != SP_SIZE_DEFAULT && self->size != type->size)
    append_word(text, SP_TYPE_SIZE, self->size);
  if (type->item_class != SP_ITEM_CLASS_RING || type->enchantable)
    g_string_append_printf(text, "%+d ", self->enchantment);
  if (sp_item_material(self) != type->material)
    g_string_append_printf(text, "%s ", self->material->name);
  if (text->len > 0 && g_str_has_prefix(name, "The "))
    name += sizeof "The " - 1;
  g_string_append(text, name);
  return g_string_free(text, FALSE);
}
