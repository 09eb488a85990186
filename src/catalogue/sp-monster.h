/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-attack-damage.h"
#include "catalogue/sp-item-type.h"
#include "catalogue/sp-special-attacks.h"

/* What an attack is made with. */
typedef enum {
  SP_ATTACK_TYPE_WEAPON,
  SP_ATTACK_TYPE_MANY_ARMED_WEAPON,
  SP_ATTACK_TYPE_JUGGLED_WEAPON,
  SP_ATTACK_TYPE_OFFHAND_WEAPON,
  SP_ATTACK_TYPE_EXTRA_WEAPON,
  SP_ATTACK_TYPE_MIRRORED_WEAPON,
  SP_ATTACK_TYPE_CLAW,
  SP_ATTACK_TYPE_REND,
  SP_ATTACK_TYPE_HUG,
  SP_ATTACK_TYPE_KICK,
  SP_ATTACK_TYPE_BITE,
  SP_ATTACK_TYPE_BUTT,
  SP_ATTACK_TYPE_STING,
  SP_ATTACK_TYPE_TAIL,
  SP_ATTACK_TYPE_TENTACLE,
  SP_ATTACK_TYPE_TONGUE,
  SP_ATTACK_TYPE_TOUCH,
  SP_ATTACK_TYPE_VINE,
  SP_ATTACK_TYPE_WHIP,
  SP_ATTACK_TYPE_WING,
  SP_ATTACK_TYPE_REACH,
  SP_ATTACK_TYPE_REACH_BITE,
  SP_ATTACK_TYPE_LONG_REACH,
  SP_ATTACK_TYPE_LONG_REACH_BITE,
  SP_ATTACK_TYPE_AUTOMATIC,
  SP_ATTACK_TYPE_SHIFTING,
  SP_ATTACK_TYPE_SPIRIT_BLADE,
  SP_ATTACK_TYPE_VOMIT,
} SpAttackType;
#define SP_N_ATTACK_TYPES (SP_ATTACK_TYPE_VOMIT + 1)

typedef struct {
  SpAttackType type;
  const SpAttackDamage *damage;
  /* Its damage type if the last result was a hit; for most, the same. */
  const SpAttackDamage *after_hit;
  SpDice dice;
  SpDice more_dice;
  bool ignores_armor;
  bool off_hand;
  bool repeats;
} SpAttack;

/* An item that a monster is made with. Its type is NULL where there is none. */
typedef struct {
  const SpItemType *type;
  /* NULL for the type's own. */
  const SpMaterial *material;
  SpSize size;
  int enchantment;
  SpBuc buc;
  bool second_blade;
} SpKitItem;

/* What it usually holds, and what it usually shoots. An enhanced one has powers that are not here.
 */
typedef struct {
  SpKitItem weapon;
  SpKitItem offhand;
  bool shield;
  bool enhanced;
} SpKit;

typedef struct {
  SpKitItem launcher;
  SpKitItem ammo;
  /* What the monster adds to each missile. */
  SpDice dice;
  /* The mean volley; 0 if it does not shoot. */
  double shots;
  bool enhanced;
} SpShotKit;

typedef enum {
  SP_POWER_KIND_SPELL,
  SP_POWER_KIND_SUMMON,
  SP_POWER_KIND_GAZE,
  SP_POWER_KIND_GLARE,
  SP_POWER_KIND_BREATH,
  SP_POWER_KIND_BEAM,
  SP_POWER_KIND_SPLASH,
  SP_POWER_KIND_SPIT,
  SP_POWER_KIND_VOLLEY,
  SP_POWER_KIND_ENGULF,
  SP_POWER_KIND_EXPLODE,
  SP_POWER_KIND_DEATH_BLAST,
  SP_POWER_KIND_MIND_BLAST,
  SP_POWER_KIND_FREE_BLOW,
} SpPowerKind;
#define SP_N_POWER_KINDS (SP_POWER_KIND_FREE_BLOW + 1)

/* An attack outside the round, as the game lists it. SpSpecialAttacks has what was measured. */
typedef struct {
  SpPowerKind kind;
  /* In a player's words, or NULL where the kind says it all. */
  const char *effect;
  SpGuards stopped_by;
} SpSpecial;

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
  /* Its melee round, in order. */
  const SpAttack *attacks;
  int n_attacks;
  /* What its bare blows sear. */
  SpHateSet skin;
  /* The type is NULL where it has none. */
  struct {
    const SpAttackDamage *damage;
    SpDice dice;
  } passive;
  const SpSpecial *specials;
  int n_specials;
  SpKit kit;
  SpShotKit shot;

  /* In a duel. Healing is in hit points for 90 turns. */
  int healing;
  int duel_speed;
  int leaks;
  /* The hit points that its death gives to each of its kin, and to one with 300 hit points or more.
   */
  double soul[2];
  /* How often a round its spells cure it, and by how much. */
  double heal_rate;
  double heal_mean;
  const char *const *behaviours;
} SpMonster;

/* Reads a record. The result lives as long as the program. */
gpointer sp_monster_new(JsonObject *record);

/* What was measured of its special attacks, or NULL. */
const SpSpecialAttacks *sp_monster_special_attacks(const SpMonster *self);

/* Translated labels: "Off-hand weapon", and in lower case "mind blast". */
const char *sp_attack_type_name(SpAttackType type);
const char *sp_power_kind_name(SpPowerKind kind);

/* Whether the attack is one that a weapon could be held for. */
static inline bool
sp_attack_is_armed(const SpAttack *attack)
{
  return attack->type <= SP_ATTACK_TYPE_MIRRORED_WEAPON;
}

/* Whether SpSpecialAttacks covers a special attack, given whether the monster has such a record. */
static inline bool
sp_special_is_measured(const SpSpecial *special, bool has_record)
{
  return has_record && special->kind != SP_POWER_KIND_BREATH &&
         special->kind != SP_POWER_KIND_BEAM && special->kind != SP_POWER_KIND_DEATH_BLAST;
}

/* Whether it never leaves its square. */
static inline bool
sp_monster_is_rooted(const SpMonster *self)
{
  return self->tags[SP_MONSTER_TAG_STATIONARY] || self->tags[SP_MONSTER_TAG_SESSILE];
}
