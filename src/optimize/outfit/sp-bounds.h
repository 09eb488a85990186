/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-candidates.h"
#include "optimize/outfit/sp-lens.h"
#include "rules/character/sp-form-status.h"
#include "rules/monster/sp-round-cache.h"
#include "rules/monster/sp-round-reads.h"

/* The best that the rules can give to suits of one influence whose amounts are in a range. For a
 * range of one value that is just what they give. It belongs to one thread. */
typedef struct SpBounds SpBounds;

/* What the bounds are for. */
typedef struct {
  /* It holds the weapons. The bounds change what it wears, so nothing else may use it meanwhile. */
  SpHero *hero;
  const SpCandidates *candidates;
  /* What the influences and ranges have been seen through, and the part that your blows read. */
  const SpLens *lens;
  const SpLens *blows;
  bool counters_vary;
  /* The load of every suit, if the lens does not see weight. */
  SpEncumbrance encumbrance;
  /* For the target, and used by no other thread meanwhile. */
  SpRoundCache *rounds;
} SpBoundsSubject;

/* It borrows all that @subject points to. */
SpBounds *sp_bounds_new(const SpBoundsSubject *subject);
void sp_bounds_free(SpBounds *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpBounds, sp_bounds_free)

/* Dresses the hero in @influence. */
void sp_bounds_wear(SpBounds *self, const SpInfluence *influence);

/* Then takes up a form. */
void sp_bounds_select(SpBounds *self, const SpFormStatus *status);

/* Whether the range reaches the AC that is required, and a load that can be fought in. */
bool sp_bounds_are_acceptable(SpBounds *self, const SpRange *range);

/* The most damage a turn, and the least taken as the goal counts it. */
double sp_bounds_most_dealt(SpBounds *self, const SpRange *range);
double sp_bounds_least_taken(SpBounds *self, const SpRange *range);
