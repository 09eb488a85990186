/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-material.h"

typedef enum {
  SP_ITEM_CLASS_WEAPON,
  SP_ITEM_CLASS_ARMOR,
  SP_ITEM_CLASS_RING,
} SpItemClass;

/* What a ring's enchantment goes to. */
typedef enum {
  SP_RING_BONUS_NONE,
  SP_RING_BONUS_TO_HIT,
  SP_RING_BONUS_DAMAGE,
  SP_RING_BONUS_AC,
} SpRingBonus;

/* An appearance that an artifact always has. */
typedef enum {
  SP_LOOK_PLAIN,
  SP_LOOK_VISORED,
  SP_LOOK_CIRCLET,
} SpLook;

/* What else an artifact's hit may do. */
typedef enum {
  SP_EFFECT_BLIND,
  SP_EFFECT_CANCEL,
  SP_EFFECT_HASTE,
  SP_EFFECT_POISON,
  SP_EFFECT_VORPAL,
  SP_EFFECT_BRIGHT,
  SP_EFFECT_COLD_BLAST,
  SP_EFFECT_DISARM,
  SP_EFFECT_DRAIN,
  SP_EFFECT_FIRE_BLAST,
  SP_EFFECT_KNOCK_BACK,
  SP_EFFECT_MAGICBANE,
  SP_EFFECT_SHATTER,
  SP_EFFECT_SHOCK_BLAST,
  SP_EFFECT_STEAL,
  SP_EFFECT_TENTACLES,
  SP_EFFECT_THREE_HEADS,
  SP_EFFECT_THUNDER_BLAST,
} SpEffect;
#define SP_N_EFFECTS (SP_EFFECT_THUNDER_BLAST + 1)

typedef guint32 SpEffectSet;

typedef enum {
  SP_VORPAL_KIND_BY_DAMAGE_TYPE,
  SP_VORPAL_KIND_BEHEAD,
  SP_VORPAL_KIND_BISECT,
  SP_VORPAL_KIND_PIERCE,
  SP_VORPAL_KIND_SMASH,
} SpVorpalKind;

typedef struct {
  SpVorpalKind kind;
  /* Monster tags, or NULL: all that it acts on, and what it acts on whatever the roll. */
  const char *only;
  const char *prey;
  int prey_factor;
  bool needs_anatomy;
} SpVorpal;

typedef struct {
  SpRoll roll;
  /* The damage one time in ten; 0 for no poison. */
  int deadly;
  bool half_when_resisted;
} SpPoison;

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

enum {
  SP_N_SIZE_VALUES = SP_SIZE_GIGANTIC + 1,
};

/* A kind of item. An artifact's record holds its base item's keys too, under its own.
 * The fields follow the keys in data/README.md. */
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
  /* The weight, and the material and size that it is stated for. */
  int weight;
  const SpMaterial *weight_material;
  SpSize weight_size;
  bool tags[SP_N_TAGS];
  SpPropertySet properties;
  const char *const *property_ids;
  bool changes_attributes;
  SpAttributeChange attributes[SP_N_ATTRIBUTES];
  const char *const *unmodelled;

  /* Wielding. */
  SpSkill skill;
  SpSkill other_skills[SP_N_SKILLS];
  int n_other_skills;
  /* The size of the kind of weapon, with its "bulk" added. */
  int bulk;
  bool two_handed;
  const SpItemMatch *offhand_with;
  const char *const *offhand_roles;
  /* What it becomes when lit, for a weapon that is invoked and is no lightsaber. */
  const SpItemType *invoked;

  /* Accuracy and blows. */
  int to_hit;
  int accuracy;
  SpRoll holy_accuracy;
  SpExtraBlow leading_blow;
  int extra_strikes;
  int extra_ends;

  /* Damage. */
  SpDamageTypeSet types;
  SpDamageTypeSet unlit_types;
  bool unlit_is_unarmed;
  SpDamageTypeSet style_types[SP_N_STYLES];
  SpDicePair dice;
  SpDicePair base_dice;
  SpDicePair unlit_dice;
  SpDiceChanges dice_first;
  SpDiceChanges dice_rule;
  SpDiceChanges dice_on_hit;
  int second_blade_sides;
  double scaling[SP_N_ATTRIBUTES];
  int punch_size;
  SpDamageTypeSet punch_types;
  int general_study;
  SpPoison poison;

  /* Traits. */
  SpTraitSet traits;
  bool has_traits_by_size;
  SpTraitSet traits_by_size[SP_N_SIZE_VALUES];
  SpTraitSet implied_traits[SP_N_STYLES];
  SpTraitSet focus_fire_traits;
  SpTraitSet extra_traits;

  /* Artifacts. */
  int to_hit_die;
  SpArtifactDamage damage;
  int extra_factor;
  const char *const *against;
  SpAlignment alignment;
  SpEffectSet effects;
  SpVorpal vorpal;
  SpDice brand_dice;
  SpDice brand_reducible_dice;
  bool any_item;
  const char *const *other_items;

  /* Searing. */
  int silver_dice;
  int holy_dice;
  int holy_sides;
  SpRoll holy_extra;
  bool has_unholy;
  SpRoll unholy;
  int law_extra;

  /* Defence and speed. */
  int ac;
  int dr;
  int mc;
  int magic_ac;
  int magic_dr;
  int extra_ac;
  int extra_dr;
  double ac_per_enchantment;
  double dr_per_enchantment;
  SpBodyPartSet covers;
  SpWeightClass weight_class;
  SpLook look;
  SpRoll parry;
  double counter_chance;
  SpRamp hobble;
  int haste_level;
  int haste_speed;
  const SpItemMatch *fast_with;

  /* Rings. */
  bool combat;
  bool enchantable;
  SpRingBonus adds;
};

SpItemType *sp_item_type_new(JsonObject *record, SpItemClass item_class);

/* @base need not be the one that the record names. */
SpItemType *sp_item_type_new_artifact(JsonObject *record, const SpItemType *base);
