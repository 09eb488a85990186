/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-key.h"
#include "catalogue/sp-slots.h"

enum {
  SP_ENCHANTMENT_MIN = -10,
  SP_ENCHANTMENT_MAX = 20,
  SP_EROSION_MAX = 3,
};

/* One item, as a plain value. An empty slot holds one with a NULL type. */
typedef struct {
  const SpItemType *type;
  /* NULL for the type's own. */
  const SpMaterial *material;
  SpSize size;
  int enchantment;
  SpBuc buc;
  int erosion;
  /* A style trait, or SP_TRAIT_NONE. */
  SpTrait style;
  bool lit;
  bool second_blade;
  SpFireMode mode;
  /* Of SP_CATALOGUE_ITEM_PROPERTIES. */
  SpIdSet properties;
  /* Each of these may be NULL. They are as stated: see sp-item-fit.h for what an item can have. */
  const SpAddon *coating;
  const SpAddon *gem;
  const SpAddon *hilt;
  const SpAddon *look;
  const SpItemType *load;
} SpItem;

/* The keys of an item, in the order in which they are written. */
extern const SpKey sp_item_keys[];

/* An item with every default; @type may be NULL. */
SpItem sp_item_of(const SpItemType *type);

/* Whether two items are alike in every key. */
bool sp_item_equal(const SpItem *self, const SpItem *other);

/* Clears a material, size, mode or load that only repeats what the item has anyway on @wearer. */
void sp_item_standardize(SpItem *self, SpSize wearer);

/* These fill in the defaults. */
const SpMaterial *sp_item_material(const SpItem *self);
SpSize sp_item_size(const SpItem *self, SpSize wearer);

/* The look that it has, or NULL; and the material that its kind has with that look. */
const SpAddon *sp_item_look(const SpItem *self);
const SpMaterial *sp_item_default_material(const SpItem *self);

/* Its weight in its own material and size. */
int sp_item_weight(const SpItem *self, SpSize wearer);

/* Either may be nothing, which fits nothing. */
bool sp_item_matches(const SpItem *self, const SpItemMatch *match);

/* Whether it is a lightsaber with its blade on. */
bool sp_item_is_lit_saber(const SpItem *self);

/* Whether the game shows a plus on such an item. */
bool sp_item_type_is_enchantable(const SpItemType *type);

/* Much as the game names it: "blessed +3 flaming silver lightsaber". Plain text. */
char *sp_item_describe(const SpItem *self);

/* The same, and then each key that the name leaves out: "+3 katana (erosion: 2, style: Hew)". */
char *sp_item_describe_fully(const SpItem *self);

/* Whether there is an item and it has the tag. */
static inline bool
sp_item_has_tag(const SpItem *self, SpTag tag)
{
  return self->type && self->type->tags[tag];
}
