/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-candidates.h"

enum {
  /* One for no form in effect, and then one for each form. */
  SP_N_LEADERS = 1 + SP_N_FORMS,
};

typedef struct {
  bool is_found;
  SpScore score;
  SpChoice choice;
  /* Of two that find equal outfits, the one with the lower number keeps the lead, so that the
   * answer does not depend on how the threads run. */
  guint finder;
} SpLeader;

/* The best outfits so far, which every search reads to prune its own. All zeroes but the goal is an
 * empty one. */
typedef struct {
  SpGoal goal;
  /* By the form in effect, plus 1. */
  SpLeader leaders[SP_N_LEADERS];
  gint lock;
} SpLeaderboard;

/* Whether @score, from @finder, would take the lead from @self. */
bool sp_leader_yields(const SpLeader *self, SpGoal goal, SpScore score, guint finder);

/* The leader with @active in effect, on any thread. */
SpLeader sp_leaderboard_get(SpLeaderboard *self, SpForm active);

/* Makes @rival that leader if the present one yields, and returns whichever then leads. */
SpLeader sp_leaderboard_offer(SpLeaderboard *self, SpForm active, const SpLeader *rival);
