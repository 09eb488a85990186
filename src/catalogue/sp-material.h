/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-record.h"

enum {
  SP_MAX_MATERIAL_STEPS = 2,
};

typedef struct {
  /* No types means any. */
  SpDamageTypeSet types;
  int steps;
} SpMaterialStep;

typedef struct {
  const char *id;
  const char *name;
  const char *const *aliases;
  const char *const *unmodelled;
  bool metallic;
  bool soft;
  /* A missile of it never survives. */
  bool shatters;
  bool mercurial;
  bool decays_in_light;
  bool stuns_attacker;
  int density;
  int defense;
  int flat_ac;
  int flat_dr;
  SpMaterialStep die_steps[SP_MAX_MATERIAL_STEPS];
  SpHateSet sears;
  /* Whose skin it irritates. */
  SpHateSet itches;
  int holy_sides;
  int unholy_factor;
} SpMaterial;

/* An SpRecordFunc that makes an SpMaterial. */
gpointer sp_material_new(JsonObject *record);

/* The material that another record names. */
const SpMaterial *sp_material_find(const char *id);
