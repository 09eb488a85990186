/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* sp_shooting_worth() of a build at each distance. */
typedef struct {
  /* By distance, from 1. */
  double worth[SP_DISTANCE_MAX + 1];
} SpDistanceSweep;

/* All zeroes if the build shoots nothing. */
SpDistanceSweep sp_distance_sweep(const SpBuild *build, SpRuleSet rules);
