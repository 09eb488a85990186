/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-vocabulary.h"

#include <json-glib/json-glib.h>

/* What launchers, ammunition and missiles add to an item's record. The fields follow the keys in
 * data/README.md. */

typedef enum {
  SP_RANGED_KIND_NONE,
  SP_RANGED_KIND_LAUNCHER,
  SP_RANGED_KIND_AMMO,
  SP_RANGED_KIND_MISSILE,
} SpRangedKind;

/* What a launcher must take to fire something. */
typedef enum {
  SP_AMMO_CLASS_NONE,
  SP_AMMO_CLASS_ARROW,
  SP_AMMO_CLASS_BOLT,
  SP_AMMO_CLASS_STONE,
  SP_AMMO_CLASS_SPEAR,
  SP_AMMO_CLASS_BULLET,
  SP_AMMO_CLASS_SHELL,
  SP_AMMO_CLASS_GRENADE,
  SP_AMMO_CLASS_ROCKET,
  SP_AMMO_CLASS_ENERGY,
} SpAmmoClass;

typedef guint32 SpAmmoClassSet;

/* The classes that only guns fire. */
#define SP_AMMO_OF_GUNS                                                                            \
  (SP_BIT(SP_AMMO_CLASS_BULLET) | SP_BIT(SP_AMMO_CLASS_SHELL) | SP_BIT(SP_AMMO_CLASS_GRENADE) |    \
   SP_BIT(SP_AMMO_CLASS_ROCKET) | SP_BIT(SP_AMMO_CLASS_ENERGY))

typedef struct {
  SpRangedKind kind;
  SpAmmoClass ammo_class;
  SpAmmoClassSet fires;
  SpAmmoClassSet loads;
  /* The id of the missile that it makes for itself, or NULL. */
  const char *makes;
  /* The first is the default. */
  SpFireMode modes[SP_N_FIRE_MODES];
  int n_modes;
} SpRangedRecord;

/* Reads the keys that @record has over those already in @self. */
void sp_ranged_record_read(SpRangedRecord *self, JsonObject *record);

/* Whether @mode is one of its modes. */
bool sp_ranged_record_has_mode(const SpRangedRecord *self, SpFireMode mode);
