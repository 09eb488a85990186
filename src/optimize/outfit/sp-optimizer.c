/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-optimizer.h"

#include "optimize/outfit/sp-climb.h"
#include "optimize/outfit/sp-duel-search.h"
#include "optimize/outfit/sp-fewest-changes.h"
#include "optimize/outfit/sp-proof.h"
#include "optimize/outfit/sp-trial.h"
#include "rules/sp-report.h"

/* Where in the budget a proof is given up, and any search ends. */
#define PROOF_ENDS 0.75
#define SEARCH_ENDS 0.9

typedef struct {
  const SpCandidates *candidates;
  GCancellable *cancellable;
  SpLeaderboard board;
  SpOutfit outfits[SP_N_LEADERS];
} Optimizer;

/* Whether the leaders are proven. */
static bool
search(Optimizer *self, const SpBudget *budget)
{
  const SpOptimizerOptions *options = self->candidates->options;
  const SpBudget all = sp_budget_part(budget, 0, SEARCH_ENDS);
  const SpBudget for_proof = sp_budget_part(budget, 0, PROOF_ENDS);
  const SpBudget for_climb = sp_budget_part(budget, PROOF_ENDS, SEARCH_ENDS);

  if (options->goal == SP_GOAL_WIN) {
    sp_search_by_duels(self->candidates, &self->board, &all);
    return false;
  }
  if (options->foes) {
    sp_climb(self->candidates, &self->board, &all);
    return false;
  }

  const SpProof proof = sp_prove_best(self->candidates, &self->board, &for_proof);

  if (proof != SP_PROOF_WHOLE)
    sp_climb(self->candidates, &self->board, &for_climb);
  return proof != SP_PROOF_NONE;
}

static void
finish_outfit(guint number, gpointer data)
{
  Optimizer *self = data;
  const SpObjective objective = sp_optimizer_objective(self->candidates->options, SP_DUEL_FIGHTS);
  SpLeader *leader = &self->board.leaders[number];
  SpOutfit *outfit = &self->outfits[number];

  if (!leader->is_found)
    return;
  sp_undo_needless_changes(&leader->choice, self->candidates);
  sp_candidates_dress(self->candidates, &leader->choice, &outfit->build);
  sp_rules_means(&outfit->build, objective.rules, outfit->build.form, &outfit->figures);
  outfit->score = sp_objective_score(&objective, &outfit->build, self->cancellable);
}

static int
count_changes(const SpOutfit *outfit, const SpBuild *present)
{
  return __builtin_popcount(sp_outfit_changed_slots(outfit, present)) +
         (outfit->build.form != present->form);
}

/* Among equals, a form is better than none, and fewer changes better than more. */
static bool
is_better(const SpOutfit *outfit, const SpOutfit *other, const SpCandidates *candidates)
{
  int order = sp_score_compare(outfit->score, other->score, candidates->options->goal);

  if (order == 0)
    order = (outfit->figures.active != SP_FORM_NONE) - (other->figures.active != SP_FORM_NONE);
  if (order == 0)
    order = count_changes(other, candidates->present) - count_changes(outfit, candidates->present);
  return order > 0;
}

/* By picking the best of the rest, since ties between duels do not chain. */
static GArray *
rank_outfits(Optimizer *self)
{
  GArray *ranked = g_array_new(FALSE, FALSE, sizeof(SpOutfit));

  for (;;) {
    int best = -1;

    for (int i = 0; i < SP_N_LEADERS; i++)
      if (self->board.leaders[i].is_found &&
          (best < 0 || is_better(&self->outfits[i], &self->outfits[best], self->candidates)))
        best = i;
    if (best < 0)
      return ranked;
    g_array_append_val(ranked, self->outfits[best]);
    self->board.leaders[best].is_found = false;
  }
}

GArray *
sp_optimizer_run(const SpBuildFile *file, const SpOptimizerOptions *options,
                 SpOptimizerProgress *progress, GCancellable *cancellable)
{
  g_return_val_if_fail(file != NULL && options != NULL, NULL);

  const SpBudget budget = sp_budget_new(options->seconds, progress, cancellable);
  SpBudget to_finish = sp_budget_part(&budget, SEARCH_ENDS, 1);
  g_autoptr(SpCandidates) candidates = sp_candidates_new(file, options);
  g_autofree Optimizer *self = g_new0(Optimizer, 1);

  self->candidates = candidates;
  self->cancellable = cancellable;
  self->board.goal = options->goal;

  const bool is_proven = search(self, &budget);

  to_finish.deadline = G_MAXINT64;
  sp_budget_spread(&to_finish, SP_N_LEADERS, finish_outfit, self);
  for (guint i = 0; i < SP_N_LEADERS; i++)
    self->outfits[i].is_proven = is_proven;
  return g_cancellable_is_cancelled(cancellable) ? NULL : rank_outfits(self);
}
