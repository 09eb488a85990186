/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-vocabulary.h"
#include "dice/sp-dist.h"

/* Lists of strings in the catalogue end with NULL and are never NULL themselves. */

typedef struct {
  const char *id;
  const char *name;
  const char *const *aliases;
  bool metallic;
} SpMaterial;

typedef enum {
  SP_ITEM_CLASS_WEAPON,
  SP_ITEM_CLASS_ARMOR,
  SP_ITEM_CLASS_RING,
} SpItemClass;

typedef enum {
  SP_TAG_LIGHTSABER,
  SP_TAG_ALWAYS_LIT,
  SP_TAG_SECOND_BLADE,
} SpTag;
#define SP_N_TAGS (SP_TAG_SECOND_BLADE + 1)

/* What a ring's enchantment goes to. */
typedef enum {
  SP_RING_BONUS_NONE,
  SP_RING_BONUS_TO_HIT,
  SP_RING_BONUS_DAMAGE,
  SP_RING_BONUS_AC,
} SpRingBonus;

typedef struct {
  int set;
  int add;
  int per_enchantment;
} SpAttributeChange;

typedef struct {
  SpDice main;
  SpDice bonus;
  int flat;
  bool exploding;
  int explode_bonus;
  bool lucky;
} SpWeaponDice;

typedef struct {
  SpWeaponDice small;
  SpWeaponDice large;
} SpDicePair;

/* A kind of item. An artifact's record holds its base item's keys too, under its own. */
typedef struct SpItemType SpItemType;
struct SpItemType {
  const char *id;
  const char *name;
  const char *const *aliases;
  /* The base item of an artifact; for any other item, itself. */
  const SpItemType *base;
  bool is_artifact;
  SpItemClass item_class;
  /* Where it goes; for weapons and rings, the first of their two slots. */
  SpSlot slot;
  /* NULL for rings. */
  const SpMaterial *material;
  bool material_varies;
  /* An artifact's own size, or SP_SIZE_DEFAULT. */
  SpSize size;
  bool tags[SP_N_TAGS];
  SpPropertySet properties;
  const char *const *property_ids;
  SpAttributeChange attributes[SP_N_ATTRIBUTES];
  const char *const *unmodelled;

  /* Weapons. */
  SpSkill skill;
  int to_hit;
  bool two_handed;
  SpDicePair dice;
  SpTraitSet traits;
  /* What it becomes when lit, for a weapon that is invoked and is no lightsaber. */
  const SpItemType *invoked;

  /* Armor. */
  int ac;
  int dr;
  int mc;
  SpBodyPartSet covers;
  SpWeightClass weight_class;

  /* Rings. */
  bool combat;
  bool enchantable;
  SpRingBonus adds;
};
