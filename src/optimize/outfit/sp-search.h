/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-bounds.h"
#include "optimize/outfit/sp-leaderboard.h"
#include "optimize/outfit/sp-suit-graph.h"

/* Branch and bound over the suits of one rack, slot by slot and the most promising piece first. */

typedef enum {
  /* By the goal's own figure alone. The other figure of its scores is 0. */
  SP_PASS_GOAL,
  /* Among suits that equal the leader in that, which is known to be the best there is. */
  SP_PASS_TIES,
} SpPass;

typedef struct {
  SpPass pass;
  SpGoal goal;
  /* It has the rack's influence on, and the form selected. */
  SpBounds *bounds;
  const SpLens *lens;
  const SpBudget *budget;
  /* The one to beat. It may lag behind the board, which only ever prunes less. */
  SpLeader leader;
  /* What is found: its hands, form and finder are to be set beforehand. In the first pass it is the
   * rack's best if that is no worse than the leader; in the second, if it takes the lead. */
  SpLeader found;
} SpSearch;

/* False if the budget ran out first. */
bool sp_search_rack(SpSearch *self, const SpRack *rack);
