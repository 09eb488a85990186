/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-record.h"

/* The keys of roles and items that hit points, energy, load and a saber's charge read. The fields
 * follow data/README.md. */

enum {
  /* Factors on capacity are kept in these parts, so that they multiply exactly. */
  SP_PER_MILLE = 1000,
  /* The frame of a human. */
  SP_USUAL_FRAME = 1450,
};

/* The mean points at the start, for an early level and for a late one. */
typedef struct {
  double start;
  double early;
  double late;
} SpGain;

/* A natural rate of regeneration. A scale of 0 is none. */
typedef struct {
  double scale;
  /* By SpGender. */
  int add[SP_GENDER_MALE + 1];
} SpRate;

typedef enum {
  SP_HEALS_BY_NATURE,
  SP_HEALS_BY_ENERGY,
  SP_HEALS_BY_SLEEP,
} SpHealsBy;

typedef struct {
  SpGain hp_gain;
  SpGain energy_gain;
  int gains_change_at;
  SpRate healing;
  SpRate recovery;
  SpHealsBy heals_by;
  int frame;
  double carry_factor;
  bool light_load;
} SpRoleVitals;

/* All zeroes is an item with none of the keys. */
typedef struct {
  int healing_bonus;
  /* NULL for none. */
  const char *const *recovery_roles;
  int skin_tight;
  int worn_weight;
  bool weight_varies;
  /* By SpBuc, in parts of SP_PER_MILLE: the share added, and the factor less one. */
  int carry_bonus[SP_BUC_CURSED + 1];
  int carry_factor[SP_BUC_CURSED + 1];
  int charge;
  bool feeds_on_life;
} SpItemVitals;

/* Reads a role's keys. */
SpRoleVitals sp_record_role_vitals(JsonObject *record);

/* Reads an item's keys over those that @self has. */
void sp_item_vitals_read(SpItemVitals *self, JsonObject *record);
