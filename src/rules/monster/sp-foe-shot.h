/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/monster/sp-foe.h"

/* Being shot at. Each figure but the volley's is for one shot that is fired. */
typedef struct {
  /* False unless the target is geared and shoots; then all else is zeroes too. */
  bool shoots;
  /* The launcher is NULL for what is thrown. */
  const SpItemType *launcher;
  const SpItemType *missile;
  int range;
  double shots;
  /* Your reflection turns all of its bolts back. */
  bool turned_back;
  double burn_chance;
  double misfire_chance;
  double hit_chance;
  double damage;
  double volley_damage;
} SpFoeShot;

/* What a shot's accuracy and damage are the sums of. Either list may be NULL. */
typedef struct {
  SpTerms *accuracy;
  SpTerms *damage;
} SpFoeShotTerms;

/* The foe's usual shot at @you, from the build's distance. */
SpFoeShot sp_foe_shot(const SpFoe *foe, const SpBuild *build, const SpCombatant *you,
                      double burn_chance, SpFoeShotTerms terms);
