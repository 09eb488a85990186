/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-item.h"
#include "catalogue/sp-strength.h"

enum {
  SP_LEVEL_MAX = 30,
  SP_LUCK_MAX = 13,
  SP_PROTECTION_MAX = 30,
  SP_TARGET_AC_MIN = -128,
  SP_TARGET_AC_MAX = 20,
  SP_TARGET_DR_MAX = 100,
  SP_TARGET_HP_MAX = 20000,
  SP_HP_MAX = 20000,
  SP_PACK_WEIGHT_MAX = 20000,
  SP_ADJACENT_MAX = 8,
  SP_SPELL_RECENCY_MAX = 30,
  SP_STUDY_MAX = 100,
  SP_DISTANCE_MAX = 25,
  SP_CARRIED_MAX = 52,
};

typedef struct {
  /* Always the record for this gender and alignment. */
  const SpRole *role;
  SpGender gender;
  SpAlignment alignment;
  int level;
  int luck;
  int protection;
  SpSpeed speed;
  /* Before gear; strength as an index. */
  int attributes[SP_N_ATTRIBUTES];
  /* What you have eaten or been granted. */
  SpPropertySet intrinsics;
  /* NULL if not stated; see sp_character_breath(). */
  const SpBreath *breath;
  /* Your real maximum hit points, and the weight of all that you carry and the build does not list.
   */
  SpOverride hp;
  SpOverride pack;
  int insight;
  int sanity;
} SpCharacter;

typedef struct {
  const SpMonster *monster;
  bool geared;
  SpOverride ac;
  SpOverride dr;
  SpOverride hp;
  /* By default it is of the monster's size. */
  SpItem weapon;
} SpTarget;

typedef struct {
  int adjacent;
  int spell_recency;
  int study;
  /* Your hit points, in percent of your maximum. */
  int health;
  /* Squares to the target when you shoot. */
  int distance;
  SpTargetState target_state;
  bool moved;
  bool target_attacked;
  bool target_approached;
  bool target_saber;
  bool flat_footed;
} SpSituation;

/* The items in your pack. */
typedef struct {
  guint length;
  SpItem items[SP_CARRIED_MAX];
} SpCarried;

/* Everything that the rules read. It owns nothing: copy it by assignment. */
typedef struct {
  SpCharacter character;
  /* As trained, or SP_RANK_UNSTATED. */
  SpRank skills[SP_N_SKILLS];
  SpForm form;
  /* Each slot holds only what sp_slot_takes() allows. */
  SpItem gear[SP_N_SLOTS];
  /* Whether it has a ranged set-up even with those slots empty; see sp_build_has_ranged(). */
  bool ranged;
  /* Of SP_CATALOGUE_SPELLS. */
  SpIdSet spells;
  SpTarget target;
  SpSituation situation;
  SpCarried carried;
} SpBuild;

/* The keys of a build file, in the order in which they are written. */
extern const SpKey sp_build_keys[];

/* The key at a path such as "character.level" or "item.erosion", or NULL. */
const SpKey *sp_key_find(const char *path);

/* The build that a file with no optional key describes. */
void sp_build_init(SpBuild *self);

/* Whether two builds are alike in every key. */
bool sp_build_equal(const SpBuild *self, const SpBuild *other);

/* The same for one of sp_build_keys, of any kind. */
bool sp_build_key_equal(const SpBuild *self, const SpBuild *other, const SpKey *key);

/* As sp_key_describe(), and also for the keys that hold items outside the slots. */
char *sp_build_key_describe(const SpBuild *self, const SpKey *key);

/* Whether it has a ranged set-up. With no ranged weapon, that fires what the hands hold. */
bool sp_build_has_ranged(const SpBuild *self);

/* The size of the item in @slot if it states none and has none of its own. That is yours, but
 * stones are medium, and other ammunition goes with the launcher. */
SpSize sp_build_default_size(const SpBuild *self, SpSlot slot);

/* The breath that a half-dragon with these keys has. */
const SpBreath *sp_character_breath(const SpCharacter *self);

/* The name of its role for its gender: "Priestess". */
const char *sp_character_role_name(const SpCharacter *self);

/* The stated rank, or else unskilled or restricted as the role has it. */
SpRank sp_build_trained_rank(const SpBuild *self, SpSkill skill);

/* A rank that the role gives anyway stays unstated, and so follows a change of role. */
void sp_build_set_rank(SpBuild *self, SpSkill skill, SpRank rank);

/* The hit points that the target starts a fight with. */
int sp_target_hp(const SpTarget *self);
