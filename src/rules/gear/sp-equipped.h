/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-item.h"

/* An item in use: its record, state, material and additions, joined once. The rules read this and
 * not the item. It borrows the item. */
typedef struct {
  /* Both NULL where there is no item. The record is for what no state or addition changes. */
  const SpItem *item;
  const SpItemType *record;

  const char *name;
  /* NULL for a ring of no stated material. */
  const SpMaterial *material;
  SpSize size;
  int enchantment;
  SpBuc buc;
  int erosion;
  SpTrait style;
  bool lit_saber;
  bool unlit_saber;
  bool second_blade;
  /* The words of conditions that start with "item:". */
  SpFactSet facts;

  bool tags[SP_N_TAGS];
  SpPowers powers;
  SpPropertySet properties;
  SpDamageTypeSet types;
  SpTraitSet extra_traits;
  int bulk;
  SpArtifactDamage damage;
  double scaling[SP_N_ATTRIBUTES];
} SpEquipped;

/* Fills @self for a holder of that size and returns it; or returns NULL, if @item is NULL or no
 * item. */
const SpEquipped *sp_equip(SpEquipped *self, const SpItem *item, SpSize holder);

/* Whether there is an item and it has the tag. */
static inline bool
sp_equipped_has_tag(const SpEquipped *self, SpTag tag)
{
  return self && self->tags[tag];
}

/* Whether there is an item and any power of it has the effect, whatever its condition. */
static inline bool
sp_equipped_has_effect(const SpEquipped *self, SpEffect effect)
{
  return self && sp_powers_have(&self->powers, effect);
}

/* Whether there is an item and it fits @match. */
static inline bool
sp_equipped_matches(const SpEquipped *self, const SpItemMatch *match)
{
  return self && match && sp_item_matches(self->item, match);
}
