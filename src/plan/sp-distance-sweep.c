/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-distance-sweep.h"

SpDistanceSweep
sp_distance_sweep(const SpBuild *build, SpRuleSet rules)
{
  SpDistanceSweep self = {{0}};

  g_return_val_if_fail(build != NULL, self);

  SpBuild moved = *build;

  for (int distance = 1; distance <= SP_DISTANCE_MAX; distance++) {
    moved.situation.distance = distance;
    self.worth[distance] = sp_rules_shooting_worth(&moved, rules);
  }
  return self;
}
