/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-trial.h"

#include "rules/character/sp-armor.h"

enum {
  LEAST_FIGHTS = 50,
};

/* Stands for what a foe does beside damage, so that a harmless one is still best killed quickly. */
#define LEAST_TAKEN 0.25

static double
endurance(const SpTrial *self)
{
  return self->hp * self->score.dealt / (self->score.total_taken + LEAST_TAKEN);
}

SpObjective
sp_optimizer_objective(const SpOptimizerOptions *options, int fights)
{
  if (options->foes && fights > 0)
    fights = MAX(LEAST_FIGHTS, fights / (int)MAX(1, options->foes->n_monsters));
  return (SpObjective){options->goal, options->rules, options->foes, fights};
}

bool
sp_trial_init(SpTrial *self, const SpCandidates *candidates, const SpChoice *choice)
{
  const SpObjective objective = sp_optimizer_objective(candidates->options, 0);
  SpBuild build;
  SpHero hero;

  if (!sp_candidates_supply(candidates, choice))
    return false;
  sp_candidates_dress(candidates, choice, &build);
  sp_hero_init(&hero, &build, objective.rules);
  if (!sp_candidates_allow(candidates, &hero))
    return false;

  const SpFormStatus status = sp_form_status(&hero, choice->form);

  *self = (SpTrial){
      .choice = *choice,
      .active = status.active,
      .shortfall = sp_candidates_shortfall(candidates, &hero, choice->form),
      .score = sp_objective_score(&objective, &build, NULL),
      .hp = hero.you.hp,
      .cancellation = sp_armor_magic_cancellation(&hero),
      .guards = sp_hero_guards(&hero, &status),
  };
  return true;
}

bool
sp_trial_init_changed(SpTrial *self, const SpCandidates *candidates, const SpChoice *from,
                      SpSlot slot, guint place)
{
  static const SpSlot rivals[] = {SP_SLOT_SHIELD, SP_SLOT_OFFHAND};
  const bool takes_a_hand = slot == SP_SLOT_SHIELD || sp_slot_is(slot, SP_SLOT_CLASS_HAND);
  SpChoice choice = *from;

  if (choice.places[slot] == place)
    return false;
  choice.places[slot] = place;
  if (sp_trial_init(self, candidates, &choice))
    return true;
  for (guint i = 0; takes_a_hand && i < G_N_ELEMENTS(rivals); i++) {
    if (rivals[i] == slot || choice.places[rivals[i]] == 0)
      continue;
    choice.places[rivals[i]] = 0;
    if (sp_trial_init(self, candidates, &choice))
      return true;
  }
  return false;
}

void
sp_trial_play(SpTrial *self, const SpCandidates *candidates, int fights, GCancellable *cancellable)
{
  const SpObjective objective = sp_optimizer_objective(candidates->options, fights);
  SpBuild build;

  sp_candidates_dress(candidates, &self->choice, &build);
  self->score = sp_objective_score(&objective, &build, cancellable);
}

int
sp_trial_compare(const SpTrial *self, const SpTrial *other, SpGoal goal)
{
  if (goal != SP_GOAL_WIN)
    return sp_score_compare(self->score, other->score, goal);
  return sp_score_compare((SpScore){.dealt = endurance(self)}, (SpScore){.dealt = endurance(other)},
                          SP_GOAL_MOST_DAMAGE);
}
