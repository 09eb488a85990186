/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-climb.h"

#include "optimize/outfit/sp-trial.h"

typedef struct {
  const SpCandidates *candidates;
  SpLeaderboard *board;
  const SpBudget *budget;
  /* The slot that is being tried. Forms take turns, so that a short budget serves them all. */
  SpSlot slot;
  SpTrial best[SP_N_LEADERS];
  bool is_climbing[SP_N_LEADERS];
  bool has_moved[SP_N_LEADERS];
} Climb;

static int
distance(const SpTrial *trial, SpForm active)
{
  return trial->shortfall + (trial->active != active);
}

static bool
is_better(const Climb *self, SpForm active, const SpTrial *trial, const SpTrial *other)
{
  const int nearer = distance(other, active) - distance(trial, active);

  return nearer > 0 || (nearer == 0 && sp_trial_compare(trial, other, self->board->goal) > 0);
}

/* The form to select so as to have @active in effect, or SP_FORM_NONE if there is none. */
static SpForm
form_to_select(const SpCandidates *candidates, SpForm active)
{
  const SpForm present = candidates->present->form;

  if (candidates->options->form_locked)
    return present;
  if (active == SP_FORM_NONE)
    return sp_form_is_trained(&candidates->hero, SP_FORM_SORESU) ? SP_FORM_SORESU
                                                                 : SP_FORM_SHII_CHO;
  return sp_form_is_trained(&candidates->hero, active) ? active : SP_FORM_NONE;
}

static bool
start(Climb *self, SpForm active, SpTrial *best)
{
  const SpLeader *leader = &self->board->leaders[active + 1];
  const SpForm form = form_to_select(self->candidates, active);
  SpChoice present = sp_candidates_present(self->candidates);
  SpTrial other;

  present.form = form;

  const bool has_present =
      form != SP_FORM_NONE && (sp_trial_init(best, self->candidates, &present) ||
                               sp_trial_init(best, self->candidates, &(SpChoice){.form = form}));

  if (!leader->is_found || !sp_trial_init(&other, self->candidates, &leader->choice))
    return has_present;
  if (!has_present || !is_better(self, active, best, &other))
    *best = other;
  return true;
}

static void
try_slot(guint number, gpointer data)
{
  Climb *self = data;
  SpTrial *best = &self->best[number];
  const SpChoice from = best->choice;
  SpTrial trial;

  for (guint place = 0;
       self->is_climbing[number] && place < self->candidates->slots[self->slot]->len &&
       !sp_budget_is_spent(self->budget);
       place++) {
    if (sp_trial_init_changed(&trial, self->candidates, &from, self->slot, place) &&
        is_better(self, (int)number - 1, &trial, best)) {
      *best = trial;
      self->has_moved[number] = true;
    }
  }
}

/* False when no form gets any further. */
static bool
sweep(Climb *self)
{
  SpBudget unwatched = *self->budget;
  bool has_moved = false;

  unwatched.progress = NULL;
  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED) {
    self->slot = slot;
    if (self->candidates->slots[slot]->len > 1)
      sp_budget_spread(&unwatched, SP_N_LEADERS, try_slot, self);
  }
  for (guint i = 0; i < SP_N_LEADERS; i++) {
    has_moved |= self->is_climbing[i] = self->has_moved[i];
    self->has_moved[i] = false;
  }
  return has_moved;
}

void
sp_climb(const SpCandidates *candidates, SpLeaderboard *board, const SpBudget *budget)
{
  Climb self = {candidates, board, budget};
  bool has_started[SP_N_LEADERS];

  for (int i = 0; i < SP_N_LEADERS; i++)
    has_started[i] = self.is_climbing[i] = start(&self, i - 1, &self.best[i]);
  for (int sweeps = 1; sweep(&self); sweeps++)
    sp_budget_report(budget, 1 - 1.0 / (1 + sweeps));
  for (int i = 0; i < SP_N_LEADERS; i++)
    if (has_started[i] && distance(&self.best[i], i - 1) == 0)
      board->leaders[i] = (SpLeader){true, self.best[i].score, self.best[i].choice};
  sp_budget_report(budget, 1);
}
