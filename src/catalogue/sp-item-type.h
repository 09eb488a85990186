/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-addon.h"
#include "catalogue/sp-casting-record.h"
#include "catalogue/sp-id-set.h"
#include "catalogue/sp-ranged-record.h"
#include "catalogue/sp-vitals-record.h"
#include "catalogue/sp-weapon-record.h"

typedef enum {
  SP_ITEM_CLASS_WEAPON,
  SP_ITEM_CLASS_ARMOR,
  SP_ITEM_CLASS_RING,
  /* Launchers, ammunition and missiles. */
  SP_ITEM_CLASS_RANGED,
  /* Amulets and eyewear. */
  SP_ITEM_CLASS_ACCESSORY,
  /* An artifact that is only carried. It is its own base. */
  SP_ITEM_CLASS_OTHER,
} SpItemClass;

/* What else an artifact's hit may do, which the figures leave out. */
typedef enum {
  SP_SIDE_EFFECT_BRIGHT,
  SP_SIDE_EFFECT_COLD_BLAST,
  SP_SIDE_EFFECT_DISARM,
  SP_SIDE_EFFECT_DRAIN,
  SP_SIDE_EFFECT_FIRE_BLAST,
  SP_SIDE_EFFECT_KNOCK_BACK,
  SP_SIDE_EFFECT_MAGICBANE,
  SP_SIDE_EFFECT_SHOCK_BLAST,
  SP_SIDE_EFFECT_STEAL,
  SP_SIDE_EFFECT_TENTACLES,
  SP_SIDE_EFFECT_THREE_HEADS,
  SP_SIDE_EFFECT_THUNDER_BLAST,
} SpSideEffect;
#define SP_N_SIDE_EFFECTS (SP_SIDE_EFFECT_THUNDER_BLAST + 1)

typedef guint32 SpSideEffectSet;
G_STATIC_ASSERT(SP_N_SIDE_EFFECTS <= 32);

enum {
  SP_N_SIZE_VALUES = SP_SIZE_GIGANTIC + 1,
  SP_MAX_OTHER_SKILLS = 32,
  SP_RING_WEIGHT = 3,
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
  /* The game has only one, so advice never says to find it. */
  bool unique;
  SpItemClass item_class;
  /* Where it goes; of two slots, the first. What has no place of its own has the quiver. */
  SpSlot slot;
  /* NULL for rings, and for what is only carried. */
  const SpMaterial *material;
  bool material_varies;
  /* An artifact's own size, or SP_SIZE_DEFAULT. */
  SpSize size;
  /* The weight, and the material and size that it is stated for. */
  int weight;
  const SpMaterial *weight_material;
  SpSize weight_size;
  /* A material in which it still weighs that, or NULL. */
  const SpMaterial *blood_form;
  bool tags[SP_N_TAGS];
  SpPowers powers;
  /* What gloves or a ring add to the strikes of a weapon. */
  SpPowers worn_powers;
  /* The added properties and the coatings that it always has. */
  SpIdSet innate;
  SpIdSet coatings;
  /* The insight from which its "insight" mark holds. */
  int insight_from;
  /* What it confers in use, what it confers in your pack too, and what it takes away in use. */
  SpPropertySet properties;
  SpPropertySet carried_properties;
  SpPropertySet blocks;
  bool male_only;
  SpItemVitals vitals;
  SpItemCasting casting;
  bool changes_attributes;
  SpAttributeChange attributes[SP_N_ATTRIBUTES];
  const char *const *unmodelled;
  /* What it gains when lit, for a weapon that is invoked and is no lightsaber; or NULL. */
  const SpAddon *invoked;

  /* Wielding. */
  SpSkill skill;
  SpSkill other_skills[SP_MAX_OTHER_SKILLS];
  int n_other_skills;
  SpCondition other_skills_when;
  /* The size of the kind of weapon, with its "bulk" added. */
  int bulk;
  /* The same, without the bulk. */
  int kind_size;
  int size_allowance;
  const SpItemMatch *offhand_with;
  const char *const *offhand_roles;
  int to_hit;
  int extra_strikes;
  int extra_ends;

  SpRangedRecord ranged;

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
  /* What it sears whatever its material. */
  SpHateSet sears;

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
  SpWords against;
  SpAlignment alignment;
  SpSideEffectSet side_effects;
  bool any_item;
  bool any_ring;
  const char *const *other_items;

  /* Armor. */
  int ac;
  int dr;
  int mc;
  int magic_ac;
  int magic_dr;
  double ac_per_enchantment;
  double dr_per_enchantment;
  SpBodyPartSet covers;
  SpWeightClass weight_class;
  /* The appearance that an artifact always has, or NULL. Its attributes are counted already. */
  const SpAddon *look;
  SpRamp hobble;
  SpGuardSet guards;

  /* Rings. */
  bool combat;
  bool enchantable;
};

/* These two read a record. The result lives as long as the program. */
SpItemType *sp_item_type_new(JsonObject *record, SpItemClass item_class);

/* @usual is the base item that the record names; @base need not be that one. */
SpItemType *sp_item_type_new_artifact(JsonObject *record, const SpItemType *base,
                                      const SpItemType *usual);

/* Its name for a sentence: "an elven cloak", "speed boots", "Excalibur". */
char *sp_item_type_with_article(const SpItemType *self);

/* The same for one that the player has: "your robe", but "The Eye of the Aethiopica". */
char *sp_item_type_name_own(const SpItemType *self);

/* Its name without the "The" that an artifact's may start with. */
const char *sp_item_type_bare_name(const SpItemType *self);

/* @self may be NULL, which is none. */
static inline bool
sp_item_type_is_launcher(const SpItemType *self)
{
  return self && self->ranged.kind == SP_RANGED_KIND_LAUNCHER;
}
