/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-resolve.h"
#include "rules/ranged/sp-shot.h"

/* The shots that one hand makes in one command. Each strays, hits or misses, may burst, and meets
 * the target as the last left it. */
typedef struct {
  const SpShot *shot;
  SpDist count;
  int range;
  double stray_chance;
  /* It is in range and is not sent back. */
  bool reaches;
  /* The missile's flight, or NULL for a ray. */
  const SpBlow *flight;
  /* For a ray: its chance to hit, and to kill or put to sleep. */
  double ray_chance;
  double effect_chance;
  /* What a hit adds to the missile's own damage: its blasts, or a ray's heat. */
  SpDist on_hit;
  /* What the burst of a miss takes, and the chance that a miss wakes a sleeper. */
  SpDist on_miss;
  double wake_chance;
} SpVolley;

/* NULL if @shot is. It lives in @arena. */
const SpVolley *sp_volley_new(SpArena *arena, const SpShot *shot);

/* All that one of its shots can do to the target. An outcome that is struck is a hit. */
SpOutcomes sp_volley_resolve_shot(SpArena *arena, const SpVolley *self,
                                  SpTargetCondition condition);

/* The target as the first of @count shots finds it: the noise of a gun wakes it. */
SpTargetCondition sp_volley_alarm(const SpVolley *self, int count, SpTargetCondition condition);

/* The whole volley as one blow of a sequence. It lives in @arena. */
SpBlow *sp_volley_as_blow(SpArena *arena, const SpVolley *self);
