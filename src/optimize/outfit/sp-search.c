/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-search.h"

enum {
  /* For one rack, past which comparing would cost more than it saves; and for all. */
  MAX_VISITS_OF_RACK = 64,
  MAX_VISITS = 1 << 15,
};

typedef struct {
  const SpRackLink *link;
  SpScore bound;
} Branch;

typedef struct {
  SpSearch *search;
  SpChoice choice;
  /* From a rack to a GArray of the SpAmounts with which it has been searched. */
  GHashTable *visits;
  guint n_visits;
  bool is_spent;
} Descent;

static bool
may_lead(const SpSearch *self, SpScore bound)
{
  if (self->found.is_found)
    return sp_score_compare(bound, self->found.score, self->goal) > 0;
  if (self->pass == SP_PASS_GOAL)
    return !self->leader.is_found || sp_goal_gain(self->goal, self->leader.score, bound) >= 0;
  return sp_leader_yields(&self->leader, self->goal, bound, self->found.finder);
}

/* Of the two kinds of damage taken, the goal reads only the one that is bounded. */
static void
bound_one_figure(const SpSearch *self, const SpRange *range, bool dealt, SpScore *bound)
{
  if (dealt)
    bound->dealt = sp_bounds_most_dealt(self->bounds, range);
  else
    bound->taken = bound->total_taken = sp_bounds_least_taken(self->bounds, range);
}

/* False if no suit in @range can lead. */
static bool
find_bound(const SpSearch *self, const SpRange *range, SpScore *bound)
{
  const bool deals = self->goal == SP_GOAL_MOST_DAMAGE;

  if (!sp_bounds_are_acceptable(self->bounds, range))
    return false;

  *bound = (SpScore){0};
  bound_one_figure(self, range, deals, bound);
  if (self->pass == SP_PASS_TIES) {
    if (sp_goal_gain(self->goal, self->leader.score, *bound) < 0)
      return false;
    *bound = self->leader.score;
    bound_one_figure(self, range, !deals, bound);
  }
  return may_lead(self, *bound);
}

static bool
is_new_visit(Descent *self, const SpRack *rack, const SpAmounts *amounts)
{
  GArray *visits = g_hash_table_lookup(self->visits, rack);

  for (guint i = 0; visits && i < visits->len; i++)
    if (sp_lens_prefers(self->search->lens, &g_array_index(visits, SpAmounts, i), amounts))
      return false;
  if (self->n_visits == MAX_VISITS || (visits && visits->len == MAX_VISITS_OF_RACK))
    return true;
  if (!visits) {
    visits = g_array_new(FALSE, FALSE, sizeof(SpAmounts));
    g_hash_table_insert(self->visits, (gpointer)rack, visits);
  }
  g_array_append_val(visits, *amounts);
  self->n_visits++;
  return true;
}

static int
compare_branches(gconstpointer a, gconstpointer b, gpointer goal)
{
  return sp_score_compare(((const Branch *)b)->bound, ((const Branch *)a)->bound, *(SpGoal *)goal);
}

/* @amounts are those of the pieces chosen so far, and @bound is for them with the suits of @rack.
 */
static void
descend(Descent *self, const SpRack *rack, const SpAmounts *amounts, SpScore bound)
{
  SpSearch *search = self->search;

  if (!rack->links) {
    search->found = (SpLeader){true, bound, self->choice, search->found.finder};
    return;
  }
  if (!is_new_visit(self, rack, amounts))
    return;

  g_autoptr(GArray) branches = g_array_new(FALSE, FALSE, sizeof(Branch));

  for (const SpRackLink *link = rack->links; link && !self->is_spent; link = link->next) {
    const SpAmounts with_piece = sp_amounts_add(*amounts, &link->piece->amounts);
    const SpRange range = sp_range_shift(&link->from->range, &with_piece);
    Branch branch = {link, bound};

    if (!rack->links->next || find_bound(search, &range, &branch.bound))
      g_array_append_val(branches, branch);
    self->is_spent = sp_budget_is_spent(search->budget);
  }
  g_array_sort_with_data(branches, compare_branches, &search->goal);
  for (guint i = 0; i < branches->len && !self->is_spent; i++) {
    const Branch *branch = &g_array_index(branches, Branch, i);
    const SpAmounts with_piece = sp_amounts_add(*amounts, &branch->link->piece->amounts);

    if (!may_lead(search, branch->bound))
      break;
    sp_piece_choose(branch->link->piece, &self->choice);
    descend(self, branch->link->from, &with_piece, branch->bound);
  }
}

bool
sp_search_rack(SpSearch *self, const SpRack *rack)
{
  SpScore bound;

  self->found.is_found = false;
  if (sp_budget_is_spent(self->budget))
    return false;
  if (!find_bound(self, &rack->range, &bound))
    return true;

  g_autoptr(GHashTable) visits =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  Descent descent = {self, self->found.choice, visits};

  descend(&descent, rack, &(SpAmounts){0}, bound);
  return !descent.is_spent;
}
