/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-guard.h"
#include "catalogue/sp-hazard.h"

/* The damage types of monsters' attacks. The fields follow the keys in data/README.md. */

/* Whether an extra or a rider acts. */
typedef struct {
  /* The chance is over / under. */
  int over;
  int under;
  bool less_level;
  bool cancellable;
  SpGuards needs;
  SpGuards stopped_by;
} SpTrigger;

/* What a resistance leaves of an extra. */
typedef enum {
  SP_RESISTANCE_WHOLE,
  SP_RESISTANCE_HALF,
  SP_RESISTANCE_HALF_UP,
  SP_RESISTANCE_EACH_SOURCE,
} SpResistance;

/* Damage beside the blow. */
typedef struct {
  SpTrigger trigger;
  /* Without dice of its own it deals the attack's roll. */
  SpRoll own;
  SpDice else_dice;
  bool meets_dr;
  SpResistance resistance;
  SpGuards resisted_by;
  SpGuards immune;
  SpGuards doubled_for;
  SpGuards halved_by;
} SpHarmExtra;

typedef struct {
  SpTrigger trigger;
  /* SP_HAZARD_NONE for one that only ends the round. */
  SpHazard hazard;
  bool ends_round;
} SpRider;

typedef struct {
  const SpHarmExtra *extras;
  int n_extras;
  const SpRider *riders;
  int n_riders;
} SpHarms;

/* Whether the attack makes a blow that meets your DR, and whether that deals the attack's roll. */
typedef enum {
  SP_HOLDING_ROLL,
  SP_HOLDING_EMPTY,
  SP_HOLDING_WITH_DICE,
  SP_HOLDING_NONE,
} SpHolding;

typedef enum {
  SP_DAMAGE_RULE_NONE,
  SP_DAMAGE_RULE_PHYSICAL,
  SP_DAMAGE_RULE_PER_LEVEL,
  SP_DAMAGE_RULE_WRAP,
  SP_DAMAGE_RULE_BRAIN,
  SP_DAMAGE_RULE_VORPAL,
} SpDamageRule;

/* Why a report must say more about a type. */
typedef enum {
  SP_DAMAGE_MARK_UNMODELLED,
  SP_DAMAGE_MARK_SPARES_YUKI_ONNA,
  SP_DAMAGE_MARK_HARMS_WEAPON,
  SP_DAMAGE_MARK_NEEDS_SIGHT,
  SP_DAMAGE_MARK_PETRIFIES_BITERS,
} SpDamageMark;

enum {
  SP_MAX_DAMAGE_SHARES = 3,
};

typedef struct SpAttackDamage SpAttackDamage;
struct SpAttackDamage {
  const char *id;
  /* In lower case: "poison", "brain eating". */
  const char *name;
  /* The types that it is drawn from, if it is a mixture. */
  struct {
    const SpAttackDamage *damage;
    double chance;
  } shares[SP_MAX_DAMAGE_SHARES];
  int n_shares;

  SpHolding blow;
  SpGuards empty_for;
  SpDamageRule rule;
  bool direct;
  bool sears_silver;
  bool blade_meets_armor;
  /* As a spirit blade it touches you, and can be countered. */
  bool solid_blade;
  /* Of SpDamageMark. */
  guint32 marks;
  SpHarms harms;

  /* As a passive attack. */
  SpHarms passive;
  bool passive_always;
  bool passive_when_dead;
};

/* Reads a record. The result lives as long as the program. */
gpointer sp_attack_damage_new(JsonObject *record);

/* The type that a record names under @key, or NULL. */
const SpAttackDamage *sp_record_attack_damage(JsonObject *record, const char *key);
