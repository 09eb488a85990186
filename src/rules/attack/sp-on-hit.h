/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-context.h"

/* What a weapon's powers add to one strike. B is the strike's base damage, which several reuse. */

enum {
  /* Different shares of B; equal ones are counted together. */
  SP_MAX_BASE_SHARES = 6,
};

/* Dice, and shares of B. */
typedef struct {
  SpDist dice;
  struct {
    SpShare share;
    int times;
  } shares[SP_MAX_BASE_SHARES];
  int n_shares;
} SpExtra;

/* One way that the powers can turn out. */
typedef struct {
  double chance;
  SpExtra reducible;
  SpExtra unreducible;
  /* The blow passes resistance to its damage types. */
  bool pointed;
  /* The blow lands but does nothing at all. */
  bool harmless;
} SpOnHit;

/* All the ways, for one roll of the d20. */
typedef struct {
  SpOnHit *cases;
  int n_cases;
  /* The chance that the strike strips the target's magical DR. */
  double cancel_chance;
} SpOnHitCases;

/* The cases live in @arena. */
SpOnHitCases sp_on_hit(SpArena *arena, const SpBlowContext *context, int roll);

/* The rolls on which some power acts otherwise than on the roll below, as bits. */
guint32 sp_on_hit_thresholds(const SpBlowContext *context);

/* The sum of the shares of @base. */
int sp_extra_of_base(const SpExtra *self, int base);

/* The chance that an artifact's bonus applies, each time it is asked. */
double sp_artifact_apply_chance(const SpBlowContext *context);

/* The chance that one strike blinds a target that is awake. */
double sp_on_hit_blind_chance(const SpBlowContext *context);
