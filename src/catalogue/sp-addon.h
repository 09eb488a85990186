/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-guard.h"
#include "catalogue/sp-material.h"
#include "catalogue/sp-power.h"
#include "catalogue/sp-weapon-record.h"

typedef struct {
  /* SP_DAMAGE_TYPE_NONE where there is no bonus. */
  SpDamageType type;
  SpDice dice;
  int multiple;
} SpArtifactDamage;

typedef struct {
  int set;
  int add;
  int per_enchantment;
} SpAttributeChange;

/* The kinds of item that an added property is for. */
typedef enum {
  SP_ADDON_HOST_ANY,
  /* Gloves, boots and helms count too. */
  SP_ADDON_HOST_WEAPON,
  SP_ADDON_HOST_ARMOR,
} SpAddonHost;

/* Where an addon's word stands in an item's name. */
typedef enum {
  /* In place of "blessed" or "cursed". */
  SP_NAME_PLACE_BLESSING,
  SP_NAME_PLACE_PROPERTY,
  SP_NAME_PLACE_COATING,
  SP_NAME_PLACE_MATERIAL,
  SP_NAME_PLACE_SUFFIX,
} SpNamePlace;

/* What a gem makes of a saber that is no artifact. */
typedef struct {
  int to_hit_die;
  /* With no main dice, it keeps its own. */
  SpWeaponDice lit_dice;
  bool offhand_with_same;
} SpGemArtifact;

/* What one item can have beyond its type: an added property, a coating, a gem, a hilt, a look, or
 * the state of being invoked. sp_equip() joins them.
 * The fields follow the keys in data/README.md. */
typedef struct {
  const char *id;
  const char *name;
  SpAddonHost on;
  /* The items that can have it, or NULL if its table alone says which. */
  const SpItemMatch *fits;
  SpPropertySet properties;
  const char *const *unmodelled;
  int insight_from;
  /* The only materials in which it acts, if there are any, and the slots in which it does not. */
  const char *const *materials;
  guint32 not_in;

  SpPowers powers;
  bool tags[SP_N_TAGS];
  bool without_tags[SP_N_TAGS];
  bool changes_attributes;
  SpAttributeChange attributes[SP_N_ATTRIBUTES];

  /* Weapons. */
  SpDamageTypeSet types;
  SpTraitSet traits;
  int bulk;
  /* Of the size of the kind of weapon. */
  SpRamp min_sides;
  double scaling_times[SP_N_ATTRIBUTES];
  double scaling_add[SP_N_ATTRIBUTES];
  int thick_skin_divisor;
  /* It replaces the record's, unless it has no type. */
  SpArtifactDamage damage;
  bool makes_artifact;
  SpGemArtifact artifact;

  /* Looks. */
  int ac;
  int dr;
  int magic_ac;
  int magic_dr;
  bool halves;
  SpGuardSet guards;
  /* As a helm's own, or 0. */
  double cha_helm;
  const SpMaterial *material;

  /* How the game prints it. */
  SpNamePlace place;
  const char *const *words;
  const char *const *unidentified_words;
  /* A gem's blade, and a look's name before it is identified; or NULL. */
  const char *color;
  const char *appearance;
} SpAddon;

/* Reads a record into an SpAddon that lives as long as the program. */
gpointer sp_addon_new(JsonObject *record);

/* Keys that an item's own record has too. An attribute that a scaling leaves out is @missing, and
 * the second returns whether there were any. */
void sp_record_scaling(JsonObject *record, const char *key, double missing,
                       double scaling[SP_N_ATTRIBUTES]);
bool sp_record_attribute_changes(JsonObject *record, SpAttributeChange changes[SP_N_ATTRIBUTES]);
void sp_record_artifact_damage(JsonObject *record, SpArtifactDamage *damage);
