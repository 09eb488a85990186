/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-wield.h"

/* What a weapon's powers add to one strike. B is the strike's base damage, which several reuse. */

typedef struct {
  SpDist dice;
  /* Multiples of B, and of B but at least 1. */
  int base_multiple;
  int positive_multiple;
} SpExtraShare;

/* One way that the powers can turn out. */
typedef struct {
  double chance;
  SpExtraShare reducible;
  SpExtraShare unreducible;
  /* Further reducible shares of B. */
  bool half_base;
  bool fifth_base;
  /* The blow passes resistance to its damage types. */
  bool pointed;
  /* The blow lands but does nothing at all. */
  bool harmless;
} SpExtras;

enum {
  SP_MAX_EXTRAS = 6,
  /* No power or stagger tells higher rolls of the d20 apart. */
  SP_PLAIN_ROLL = 6,
};

/* Fills @cases for a roll of the d20 and returns their number. */
int sp_extras(SpArena *arena, const SpWield *wield, int roll, bool first_strike,
              SpExtras cases[SP_MAX_EXTRAS]);

/* The highest roll that has the same effect on damage as @roll, up to SP_PLAIN_ROLL. */
int sp_extras_alike_roll(const SpWield *wield, int roll);

int sp_extras_reducible(const SpExtras *self, int base);
int sp_extras_unreducible(const SpExtras *self, int base);

/* The chance that an artifact's bonus applies, each time it is asked. */
double sp_artifact_apply_chance(const SpWield *wield);

/* The chance that a blow with this roll strips the target's magical DR. */
double sp_extras_cancel_chance(const SpWield *wield, int roll);

/* The chance that one strike blinds a target that is awake. */
double sp_extras_blind_chance(const SpWield *wield);
