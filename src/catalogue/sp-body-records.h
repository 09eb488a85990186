/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-guard.h"
#include "catalogue/sp-record.h"

/* The records of what a character has besides gear: properties, a breath and spells. The fields
 * follow the keys in data/README.md. */

/* What a corpse gives of a property. */
typedef enum {
  SP_EATEN_NEVER,
  SP_EATEN_TEMPORARY,
  SP_EATEN_PERMANENT,
} SpEaten;

/* A property's place in its table is its SpProperty. */
typedef struct {
  const char *id;
  const char *name;
  bool combat;
  bool intrinsic;
  SpEaten eaten;
  SpPropertySet implies;
  /* The lines that show it in a dumplog, and under enlightenment. */
  const char *const *final;
  const char *const *current;
} SpPropertyInfo;

typedef struct {
  const char *id;
  const char *name;
  /* The level from which it gives each property, or 0. */
  int properties_at[SP_N_PROPERTIES];
  SpGuardSet guards;
  /* The rest hold from this level. */
  int from_level;
  int speed;
  int strength_damage;
  double carry_factor;
} SpBreath;

typedef struct {
  const char *id;
  const char *name;
  SpSkill school;
  int level;
  int energy;
  bool emergency;
} SpSpell;

/* These each read a record into a struct that lives as long as the program. */
gpointer sp_property_info_new(JsonObject *record);
gpointer sp_breath_new(JsonObject *record);
gpointer sp_spell_new(JsonObject *record);
