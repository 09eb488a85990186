/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-guard.h"
#include "catalogue/sp-hazard.h"

/* What was measured of each monster's attacks outside its melee round. */

typedef enum {
  SP_SPECIAL_KIND_SPELL,
  SP_SPECIAL_KIND_GAZE,
  SP_SPECIAL_KIND_PASSIVE_GAZE,
  SP_SPECIAL_KIND_MIND_BLAST,
  SP_SPECIAL_KIND_BREATH,
  SP_SPECIAL_KIND_SPIT,
  SP_SPECIAL_KIND_VOLLEY,
  SP_SPECIAL_KIND_ENGULF,
  SP_SPECIAL_KIND_EXPLOSION,
  SP_SPECIAL_KIND_FREE_BLOW,
  SP_SPECIAL_KIND_AURA,
  SP_SPECIAL_KIND_SUMMONS,
} SpSpecialKind;

/* What a factor goes by. The first three are written as the property, guard or race itself. */
typedef enum {
  SP_FACTOR_KIND_PROPERTY, /*< skip >*/
  SP_FACTOR_KIND_GUARD,    /*< skip >*/
  SP_FACTOR_KIND_RACE,     /*< skip >*/
  SP_FACTOR_KIND_DR,
  SP_FACTOR_KIND_AC,
} SpFactorKind;

typedef struct {
  /* Interned, so that it compares by address. For a race it is the race's id. */
  const char *id;
  SpFactorKind kind;
  /* An SpProperty or an SpGuard. */
  int word;
  double factor;
} SpFactor;

typedef struct {
  const SpFactor *items;
  guint length;
} SpFactors;

typedef struct {
  const char *id;
  const char *name;
  SpSpecialKind kind;
  /* SP_HAZARD_NONE if it does damage. */
  SpHazard hazard;
  bool missile;
  SpFactors factors;
} SpSpecialEffect;

typedef struct {
  const SpSpecialEffect *effect;
  double rate;
  /* 0 for a hazard. */
  double mean;
  /* The effect's, with the monster's own laid over them. */
  SpFactors factors;
} SpSpecialComponent;

typedef struct {
  const char *id;
  const SpSpecialComponent *components;
  guint n_components;
  SpFactors spell_factors;
  bool rough_damage;
  bool rough_hazards;
} SpSpecialAttacks;

/* These two read a record. The result lives as long as the program. */
gpointer sp_special_effect_new(JsonObject *record);
gpointer sp_special_attacks_new(JsonObject *record);
