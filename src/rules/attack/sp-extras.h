/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-power.h"

/* The sums that powers add to one strike. Several deal a share of the strike's base damage again,
 * by the same roll. */

enum {
  /* Different shares of the base damage; equal ones are counted together. */
  SP_MAX_BASE_SHARES = 8,
};

/* Dice, and shares of the base damage. */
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
  /* Blasts, bolts and coatings, which nothing reduces or scales. */
  SpDist apart;
  /* The blow passes resistance to its damage types. */
  bool pointed;
  /* The blow lands but does nothing at all. */
  bool harmless;
} SpOnHit;

/* Some such ways, whose chances add up to 1. */
typedef struct {
  SpOnHit *items;
  int length;
} SpOnHits;

/* The way that adds nothing, for certain. */
SpOnHit sp_on_hit_nothing(void);

/* Adds @times a share of the base damage. */
void sp_extra_add_share(SpExtra *self, SpShare share, int times);

/* Adds one roll of @dice, multiplied. */
void sp_extra_add_roll(SpExtra *self, SpArena *arena, SpDice dice, int times);

/* The sum of the shares of @base. */
int sp_extra_of_base(const SpExtra *self, int base);

/* Every way of @self together with every way of @other, which is independent of it. It may write
 * over @self. */
SpOnHits sp_on_hits_join(SpArena *arena, SpOnHits self, SpOnHits other);
