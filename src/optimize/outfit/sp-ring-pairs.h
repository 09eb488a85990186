/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-lens.h"

typedef struct {
  SpInfluence influence;
  /* Places in the pool. */
  guint left;
  guint right;
  /* Pairs of one class differ in nothing that the defence reads. */
  guint defence_class;
} SpRingPair;

/* Each SpRingPair of the pool that no other matches or beats. Those of one defence class are next
 * to each other, and the most protective come first. */
GArray *sp_ring_pairs_new(const SpCandidates *candidates, const SpLens *lens);

void sp_ring_pair_wear(const SpRingPair *self, const SpCandidates *candidates, SpBuild *build);
