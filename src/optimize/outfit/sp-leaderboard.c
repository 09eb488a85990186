/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-leaderboard.h"

bool
sp_leader_yields(const SpLeader *self, SpGoal goal, SpScore score, guint finder)
{
  const int order = self->is_found ? sp_score_compare(score, self->score, goal) : 1;

  return order > 0 || (order == 0 && finder < self->finder);
}

SpLeader
sp_leaderboard_get(SpLeaderboard *self, SpForm active)
{
  return sp_leaderboard_offer(self, active, &(SpLeader){0});
}

SpLeader
sp_leaderboard_offer(SpLeaderboard *self, SpForm active, const SpLeader *rival)
{
  SpLeader *leader = &self->leaders[active + 1];

  g_bit_lock(&self->lock, 0);
  if (rival->is_found && sp_leader_yields(leader, self->goal, rival->score, rival->finder))
    *leader = *rival;

  const SpLeader now = *leader;

  g_bit_unlock(&self->lock, 0);
  return now;
}
