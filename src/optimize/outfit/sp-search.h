/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-ring-pairs.h"
#include "optimize/outfit/sp-suit-graph.h"

typedef struct {
  bool is_found;
  SpScore score;
  /* Of two searches that find equal outfits the earlier keeps the lead, so that the answer does not
   * depend on how the threads run. */
  guint search;
  SpBuild build;
} SpLeader;

/* The best outfits so far, which every search reads to prune its own. */
typedef struct {
  GMutex lock;
  /* For no form in effect, and then for each form. */
  SpLeader leaders[1 + SP_N_FORMS];
} SpLeaderboard;

/* Finding the armor and rings for one weapon and one selected form. */
typedef struct {
  guint number;
  const SpCandidates *candidates;
  /* Has the weapon and the form. */
  const SpBuild *start;
  const SpSuitGraph *graph;
  /* Of SpRingPair. */
  const GArray *ring_pairs;
  /* Skips outfits that do not have this form in effect; or SP_FORM_NONE. */
  SpForm required_form;
} SpSearch;

void sp_search_run(const SpSearch *self, SpLeaderboard *board, GCancellable *cancellable);
