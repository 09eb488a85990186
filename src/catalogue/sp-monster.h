/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-record.h"

/* The kinds of attack that have rules of their own. */
typedef enum {
  SP_ATTACK_TYPE_OTHER,
  SP_ATTACK_TYPE_WEAPON,
  SP_ATTACK_TYPE_OFFHAND_WEAPON,
  SP_ATTACK_TYPE_EXTRA_WEAPON,
  SP_ATTACK_TYPE_MANY_ARMED_WEAPON,
  SP_ATTACK_TYPE_JUGGLED_WEAPON,
  SP_ATTACK_TYPE_MIRRORED_WEAPON,
  SP_ATTACK_TYPE_CLAW,
  SP_ATTACK_TYPE_REND,
  SP_ATTACK_TYPE_HUG,
  SP_ATTACK_TYPE_KICK,
  SP_ATTACK_TYPE_AUTOMATIC,
  SP_ATTACK_TYPE_ENGULF,
  SP_ATTACK_TYPE_SHIFTING,
  SP_ATTACK_TYPE_SPIRIT_BLADE,
  SP_ATTACK_TYPE_VOMIT,
} SpAttackType;

/* What an attack's dice are. The rest, as "rider", do physical damage and something more. */
typedef enum {
  SP_ATTACK_DAMAGE_PHYSICAL,
  SP_ATTACK_DAMAGE_RIDER,
  SP_ATTACK_DAMAGE_FIRE,
  SP_ATTACK_DAMAGE_COLD,
  SP_ATTACK_DAMAGE_SHOCK,
  SP_ATTACK_DAMAGE_ACID,
  SP_ATTACK_DAMAGE_ELEMENTAL_FIRE,
  SP_ATTACK_DAMAGE_ELEMENTAL_COLD,
  SP_ATTACK_DAMAGE_ELEMENTAL_SHOCK,
  SP_ATTACK_DAMAGE_ELEMENTAL_ACID,
  SP_ATTACK_DAMAGE_PSIONIC,
  SP_ATTACK_DAMAGE_DISEASE,
  SP_ATTACK_DAMAGE_SPORES,
  SP_ATTACK_DAMAGE_LUCK_DRAIN,
  SP_ATTACK_DAMAGE_SONIC,
} SpAttackDamage;

typedef struct {
  SpAttackType type;
  SpAttackDamage damage;
  const char *type_id;
  const char *damage_id;
  SpDice dice;
  bool ignores_armor;
  int min_level;
  /* It needs insight or a loss of sanity. */
  bool hidden;
} SpAttack;

enum {
  SP_MAX_ATTACKS = 10,
};

typedef struct {
  const char *id;
  const char *name;
  const char *symbol;
  /* As the game names it: "brown", "bright-magenta". */
  const char *color;
  int level;
  int difficulty;
  int speed;
  SpSize size;
  SpAlignment alignment;
  double hp;
  int ac;
  /* The same as ac, unless each blow rolls between the two. */
  int ac_worst;
  int dodge_ac;
  int geared_ac;
  int dr[SP_N_BODY_PARTS];
  int geared_dr[SP_N_BODY_PARTS];
  int aura_dr[SP_N_BODY_PARTS];
  int phased_dr;
  int magic_save;
  int hit_die;
  int chaos_sides;
  SpDamageTypeSet resists;
  SpDamageTypeSet vulnerable;
  SpHateSet hates;
  bool tags[SP_N_MONSTER_TAGS];
  const char *const *unmodelled;
  double attack_bonus;
  SpRank martial_skill;
  SpRoll accuracy;
  SpAttack attacks[SP_MAX_ATTACKS];
  int n_attacks;
} SpMonster;

/* Reads a record. The result lives as long as the program. */
SpMonster *sp_monster_new(JsonObject *record);
