/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-context.h"

/* What a weapon's powers add to one strike. B is the strike's base damage, which several reuse. */

typedef struct {
  SpDist dice;
  /* Multiples of B, and of B but at least 1. */
  int base_multiple;
  int positive_multiple;
} SpOnHitShare;

/* One way that the powers can turn out. */
typedef struct {
  double chance;
  SpOnHitShare reducible;
  SpOnHitShare unreducible;
  /* Further reducible shares of B. */
  bool half_base;
  bool fifth_base;
  /* The blow passes resistance to its damage types. */
  bool pointed;
  /* The blow lands but does nothing at all. */
  bool harmless;
} SpOnHit;

enum {
  SP_MAX_ON_HIT_CASES = 6,
  /* No power or stagger tells higher rolls of the d20 apart. */
  SP_PLAIN_ROLL = 6,
};

/* Fills @cases for a roll of the d20 and returns their number. */
int sp_on_hit(SpArena *arena, const SpBlowContext *context, int roll, bool first_strike,
              SpOnHit cases[SP_MAX_ON_HIT_CASES]);

/* The highest roll that has the same effect on damage as @roll, up to SP_PLAIN_ROLL. */
int sp_on_hit_alike_roll(const SpBlowContext *context, int roll);

int sp_on_hit_reducible(const SpOnHit *self, int base);
int sp_on_hit_unreducible(const SpOnHit *self, int base);

/* The chance that an artifact's bonus applies, each time it is asked. */
double sp_artifact_apply_chance(const SpBlowContext *context);

/* The chance that a blow with this roll strips the target's magical DR. */
double sp_on_hit_cancel_chance(const SpBlowContext *context, int roll);

/* The chance that one strike blinds a target that is awake. */
double sp_on_hit_blind_chance(const SpBlowContext *context);
