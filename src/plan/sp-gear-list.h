/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"

/* The items that a table tries in one slot. */

typedef enum {
  /* No artifacts, lightsabers or powered weapons, but for those that you own. */
  SP_GEAR_SCOPE_ORDINARY,
  SP_GEAR_SCOPE_ALL,
  SP_GEAR_SCOPE_OWNED,
} SpGearScope;

/* All zeroes gives the catalogue's ordinary items, as they come, at +0. */
typedef struct {
  SpGearScope scope;
  /* These two are for the catalogue's items. What you own stays as it is. */
  int enchantment;
  /* NULL for each item's own. */
  const SpMaterial *material;
  /* Whose gear, pack and stash are listed too, or NULL. */
  const SpBuildFile *owner;
} SpGearChoice;

typedef enum {
  SP_OWNERSHIP_NONE,
  /* In the stash or the pack. */
  SP_OWNERSHIP_SPARE,
  SP_OWNERSHIP_IN_USE,
} SpOwnership;

typedef struct {
  SpItem item;
  SpOwnership ownership;
} SpListedItem;

/* A GArray of SpListedItem for @slot, which is the weapon, the ranged weapon, the quiver or an
 * armor slot. What you own comes first, and takes the place of the catalogue's item of the same
 * kind, material and enchantment. */
GArray *sp_gear_list_new(SpSlot slot, SpGearChoice choice);
