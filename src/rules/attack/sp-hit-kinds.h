/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow.h"
#include "rules/attack/sp-on-hit.h"

/* The to-hit rolls of a blow, sorted into the kinds of hit that deal different damage. */

typedef struct {
  bool graze;
  int strikes;
  int slashes;
  /* A roll of the d20 that stands for all here in working out damage. */
  int roll;
  /* The chance of this kind of hit with each roll from 1; the last holds the higher ones too. */
  double by_roll[SP_PLAIN_ROLL];
} SpHitKind;

typedef struct {
  SpHitKind *kinds;
  int n_kinds;
  double miss;
} SpHitKinds;

SpHitKinds sp_hit_kinds(SpArena *arena, const SpBlow *blow, SpDist accuracy);
