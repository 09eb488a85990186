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
  SP_ADJACENT_MAX = 8,
  SP_SPELL_RECENCY_MAX = 30,
  SP_STUDY_MAX = 100,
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
} SpCharacter;

typedef struct {
  const SpMonster *monster;
  bool geared;
  SpOverride ac;
  SpOverride dr;
  SpOverride hp;
} SpTarget;

typedef struct {
  int adjacent;
  int spell_recency;
  int study;
  SpTargetState target_state;
  bool moved;
  bool target_attacked;
  bool target_approached;
  bool target_saber;
  bool flat_footed;
} SpSituation;

/* Everything that the rules read. It owns nothing: copy it by assignment. */
typedef struct {
  SpCharacter character;
  /* As trained, or SP_RANK_UNSTATED. */
  SpRank skills[SP_N_SKILLS];
  SpForm form;
  /* A hand holds only weapons, a finger only rings, and an armor slot any armor. */
  SpItem gear[SP_N_SLOTS];
  SpTarget target;
  SpSituation situation;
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

/* The stated rank, or else unskilled or restricted as the role has it. */
SpRank sp_build_trained_rank(const SpBuild *self, SpSkill skill);

/* A rank that the role gives anyway stays unstated, and so follows a change of role. */
void sp_build_set_rank(SpBuild *self, SpSkill skill, SpRank rank);

/* The hit points that the target starts a fight with. */
int sp_target_hp(const SpTarget *self);
