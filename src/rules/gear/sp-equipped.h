/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-item.h"

enum {
  /* Every added property and coating, a gem, a hilt, a look and being invoked. */
  SP_MAX_ADDONS = 96,
};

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
  /* What holds of it, of the facts that a condition writes as "item:...". */
  SpFactSet facts;

  bool tags[SP_N_TAGS];
  /* The list is the record's own, but its set of effects has the addons' too. SP_FOR_POWERS() goes
   * through both. */
  SpPowers powers;
  SpPropertySet properties;
  SpDamageTypeSet types;
  /* Those of them that addons bring. */
  SpDamageTypeSet added_types;
  SpTraitSet extra_traits;
  int bulk;
  double scaling[SP_N_ATTRIBUTES];
  int min_sides;
  /* What a soft weapon's damage is divided by on thick skin; 0 if it deals none. */
  int thick_skin_divisor;
  bool changes_attributes;
  SpAttributeChange attributes[SP_N_ATTRIBUTES];
  /* NULL for none. */
  const SpAddon *look;

  /* A gem can make a plain saber an artifact; that gem is then kept here. */
  bool is_artifact;
  const SpAddon *artifact_gem;
  int to_hit_die;
  SpArtifactDamage damage;

  /* The addons that act on it; one that does not suit its material or slot is left out. */
  guint n_addons;
  const SpAddon *addons[SP_MAX_ADDONS];
} SpEquipped;

/* Fills @self for a holder of that size and returns it; or returns NULL, if @item is NULL or no
 * item. */
const SpEquipped *sp_equip(SpEquipped *self, const SpItem *item, SpSize holder);

/* The same for gloves or a ring as they act on a weapon's strikes: with their worn powers alone. */
const SpEquipped *sp_equip_worn_powers(SpEquipped *self, const SpItem *item, SpSize holder);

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
