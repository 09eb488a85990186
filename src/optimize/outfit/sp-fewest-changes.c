/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-fewest-changes.h"

#include "optimize/outfit/sp-trial.h"

#include <string.h>

typedef struct {
  const SpCandidates *candidates;
  /* Each slot's place of what it holds now, or -1 if that is no candidate. */
  int present[SP_N_SLOTS];
  SpTrial outfit;
} Undoing;

/* The share of your damage, dealt or taken, that is too little to give up a property for. */
static const double TRIFLE = 0.01;

/* A duel would hide a small loss in its noise, so for winning nothing may get worse, but for a
 * trifle that keeps a property. */
static bool
is_as_good(const SpTrial *trial, const SpTrial *outfit, SpGoal goal)
{
  if (goal != SP_GOAL_WIN)
    return sp_score_compare(trial->score, outfit->score, goal) >= 0;

  const double slack =
      sp_properties_has_all(outfit->guards.properties, trial->guards.properties) ? 0 : TRIFLE;

  return sp_goal_gain(SP_GOAL_MOST_DAMAGE, outfit->score, trial->score) >=
             -slack * outfit->score.dealt &&
         sp_goal_gain(SP_GOAL_LEAST_TOTAL_TAKEN, outfit->score, trial->score) >=
             -slack * outfit->score.total_taken &&
         trial->hp >= outfit->hp && trial->cancellation >= outfit->cancellation &&
         sp_guards_has_all(&trial->guards, &outfit->guards);
}

/* Makes @choice the outfit, if it is another and as good in every way that was asked for. */
static bool
adopt(Undoing *self, const SpChoice *choice)
{
  const SpChoice *now = &self->outfit.choice;
  SpTrial trial;

  if ((choice->form == now->form && memcmp(choice->places, now->places, sizeof now->places) == 0) ||
      !sp_trial_init(&trial, self->candidates, choice) || trial.shortfall > 0 ||
      trial.active != self->outfit.active ||
      !is_as_good(&trial, &self->outfit, self->candidates->options->goal))
    return false;
  self->outfit = trial;
  return true;
}

static bool
put_back(Undoing *self, SpSlotSet slots)
{
  SpChoice choice = self->outfit.choice;

  SP_FOR_SLOTS (slot, slots)
    if (self->present[slot] >= 0)
      choice.places[slot] = self->present[slot];
  return adopt(self, &choice);
}

static int
count_rings_in_place(const Undoing *self, const SpChoice *choice)
{
  int count = 0;

  SP_FOR_SLOTS (slot, SP_SLOTS_RINGS)
    count += choice->places[slot] == self->present[slot];
  return count;
}

/* Two free fingers have the same candidates. */
static bool
swap_rings(Undoing *self)
{
  SpChoice choice = self->outfit.choice;

  if (self->candidates->options->locked & SP_SLOTS_RINGS)
    return false;
  choice.places[SP_SLOT_LEFT_RING] = self->outfit.choice.places[SP_SLOT_RIGHT_RING];
  choice.places[SP_SLOT_RIGHT_RING] = self->outfit.choice.places[SP_SLOT_LEFT_RING];
  return count_rings_in_place(self, &choice) > count_rings_in_place(self, &self->outfit.choice) &&
         adopt(self, &choice);
}

/* The one in effect, or with none in effect the one that is selected now. */
static bool
select_plainest_form(Undoing *self)
{
  const SpCandidates *candidates = self->candidates;
  SpChoice choice = self->outfit.choice;
  SpBuild build;
  SpHero hero;

  choice.form =
      self->outfit.active != SP_FORM_NONE ? self->outfit.active : candidates->present->form;
  sp_candidates_dress(candidates, &choice, &build);
  sp_hero_init(&hero, &build, candidates->options->rules);
  return !candidates->options->form_locked && sp_form_is_trained(&hero, choice.form) &&
         adopt(self, &choice);
}

static bool
undo_one(Undoing *self)
{
  if (select_plainest_form(self) || put_back(self, SP_SLOTS_EQUIPPED) ||
      put_back(self, SP_SLOTS_HANDS) || swap_rings(self))
    return true;
  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED)
    if (put_back(self, SP_BIT(slot)))
      return true;
  return false;
}

void
sp_undo_needless_changes(SpChoice *choice, const SpCandidates *candidates)
{
  Undoing self = {candidates};

  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED)
    self.present[slot] = sp_candidates_find(candidates, slot, &candidates->present->gear[slot]);
  if (!sp_trial_init(&self.outfit, candidates, choice))
    g_return_if_reached();
  while (undo_one(&self))
    ;
  *choice = self.outfit.choice;
}
