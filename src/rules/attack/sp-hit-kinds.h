/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow.h"

/* The to-hit rolls of a blow, sorted into the kinds of hit that deal different damage. */

typedef struct {
  bool graze;
  int strikes;
  int slashes;
  /* Which of the blow's classes of rolls it is made with. */
  int roll_class;
  /* The chance of this kind of hit with each roll from 1; the blow's last roll holds the higher
   * ones too. */
  double by_roll[SP_D20];
} SpHitKind;

typedef struct {
  SpHitKind *kinds;
  int n_kinds;
  double miss;
} SpHitKinds;

/* @accuracy is the blow's own with all that the target's condition adds. */
SpHitKinds sp_hit_kinds(SpArena *arena, const SpBlow *blow, SpDist accuracy);

/* The same for one throw of the d20s, at one accuracy. What is left to chance is drawn too, so it
 * is a miss or one kind of hit. */
SpHitKinds sp_hit_kinds_draw(SpArena *arena, const SpBlow *blow, int accuracy, GRand *rand);
