/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/skills/sp-outlook.h"

#include "optimize/skills/sp-form-path.h"
#include "rules/character/sp-form-status.h"
#include "rules/character/sp-skill-slots.h"

/* A further form must add this much to the mean merit of the trials: one fight in 100 won, or a
 * twentieth of your hit points kept. */
#define WORTH_TRAINING 0.01
#define MERIT_OF_HEALTH 0.2
#define MERIT_OF_PROGRESS 0.02

/* What is kept of the duel of one trial. */
typedef struct {
  SpEstimate win_chance;
  SpEstimate turns;
  SpEstimate hp_lost;
  SpEstimate progress;
  int max_hp;
  int fights;
} Result;

typedef struct {
  SpFormGoal goal;
  /* With the goal's rank, all that its results depend on. */
  SpRank weapon_rank;
  Result results[SP_OUTLOOK_MAX_TRIALS];
} Candidate;

typedef struct {
  SpRuleSet rules;
  const SpOutlook *outlook;
  int fights;
  GCancellable *cancellable;
  /* Of Candidate: every one that has been played. */
  GPtrArray *played;
} Judge;

static SpDuel
duel_of(const Result *results, int count)
{
  SpDuel mean = {.fights = G_MAXINT, .max_hp = results->max_hp};
  SpEstimate *sums[] = {&mean.win_chance, &mean.turns, &mean.hp_lost, &mean.progress};

  for (const Result *result = results; result < results + count; result++) {
    const SpEstimate parts[] = {result->win_chance, result->turns, result->hp_lost,
                                result->progress};

    for (guint i = 0; i < G_N_ELEMENTS(sums); i++)
      sp_estimate_add(sums[i], parts[i], 1.0 / count);
    mean.fights = MIN(mean.fights, result->fights);
  }
  return mean;
}

static double
merit_of(const Result *result)
{
  return result->win_chance.mean - MERIT_OF_HEALTH * result->hp_lost.mean / MAX(1, result->max_hp) +
         MERIT_OF_PROGRESS * result->progress.mean;
}

static bool
is_clearly_better(const Result *result, const Result *other)
{
  const SpDuel duel = duel_of(result, 1);
  const SpDuel other_duel = duel_of(other, 1);

  return sp_duel_compare(&duel, &other_duel) > 0 && merit_of(result) > merit_of(other);
}

static void
play(Judge *self, SpBuild build, Result *results)
{
  for (int i = 0; i < self->outlook->n_trials; i++) {
    SpDuel duel = {0};

    build.target = self->outlook->trials[i].target;
    build.situation.adjacent = self->outlook->trials[i].adjacent;
    sp_duel_play(&build, self->rules, build.form, self->fights, self->cancellable, &duel);
    results[i] = (Result){duel.win_chance, duel.turns,  duel.hp_lost,
                          duel.progress,   duel.max_hp, duel.fights};
  }
}

/* How @build fares in its selected form. The result holds as long as the judge. */
static const Candidate *
judge(Judge *self, const SpBuild *build, int slots_spent)
{
  Candidate *candidate = g_new0(Candidate, 1);
  const Candidate *same = NULL;
  SpHero hero;

  sp_hero_init(&hero, build, self->rules);
  candidate->goal = (SpFormGoal){build->form, sp_form_status(&hero, build->form).rank,
                                 sp_skill_slots_spent(build) - slots_spent};
  candidate->weapon_rank = sp_hero_rank_with(&hero, sp_hero_held(&hero, SP_SLOT_WEAPON));
  memcpy(candidate->goal.skills, build->skills, sizeof build->skills);
  for (guint i = 0; i < self->played->len && !same; i++) {
    const Candidate *other = self->played->pdata[i];

    if (other->goal.form == build->form && other->goal.rank == candidate->goal.rank &&
        other->weapon_rank == candidate->weapon_rank)
      same = other;
  }
  if (same)
    memcpy(candidate->results, same->results, sizeof same->results);
  else
    play(self, *build, candidate->results);
  candidate->goal.duel = duel_of(candidate->results, self->outlook->n_judged);
  g_ptr_array_add(self->played, candidate);
  return candidate;
}

/* The best way to train @form further, or NULL if there is none. */
static const Candidate *
judge_paths(Judge *self, const SpBuild *build, SpForm form)
{
  SpBuild paths[SP_MAX_FORM_PATHS];
  const int n_paths = sp_form_paths(build, self->rules, form, paths);
  const Candidate *best = NULL;

  for (int i = 0; i < n_paths; i++) {
    const Candidate *path = judge(self, &paths[i], sp_skill_slots_spent(build));

    if (!best || sp_duel_compare(&path->goal.duel, &best->goal.duel) > 0)
      best = path;
  }
  return best;
}

/* The trials in which @results are clearly better than @best, and the merit that this adds. */
static SpTrialSet
find_gains(const Judge *self, const Result *results, const Result *best, double *gain)
{
  SpTrialSet trials = 0;

  *gain = 0;
  for (int i = 0; i < self->outlook->n_trials; i++) {
    if (is_clearly_better(&results[i], &best[i])) {
      trials |= (SpTrialSet)1 << i;
      *gain += (merit_of(&results[i]) - merit_of(&best[i])) / self->outlook->n_trials;
    }
  }
  return trials;
}

static void
take_results(Result *best, const Result *results, SpTrialSet trials)
{
  for (int i = 0; i < SP_OUTLOOK_MAX_TRIALS; i++)
    if (trials >> i & 1)
      best[i] = results[i];
}

static SpDuel
judge_untrained(Judge *self, SpBuild build)
{
  const Candidate *selected = judge(self, &build, 0);
  Result best[SP_OUTLOOK_MAX_TRIALS];
  double gain;
  SpHero hero;

  memcpy(best, selected->results, sizeof best);
  sp_hero_init(&hero, &build, self->rules);
  for (build.form = 0; build.form < SP_N_FORMS; build.form++) {
    if (sp_form_status(&hero, build.form).active == build.form) {
      const Result *results = judge(self, &build, 0)->results;

      take_results(best, results, find_gains(self, results, best, &gain));
    }
  }
  return duel_of(best, self->outlook->n_judged);
}

static void
pick(SpOutlook *self, const Candidate *candidate, SpTrialSet trials, Result *best)
{
  for (int i = 0; i < self->n_picks; i++)
    self->picks[i].serves &= ~trials;
  self->picks[self->n_picks] = candidate->goal;
  self->picks[self->n_picks++].serves = trials;
  self->slots_left -= candidate->goal.cost;
  memcpy(self->build.skills, candidate->goal.skills, sizeof self->build.skills);
  take_results(best, candidate->results, trials);
}

static double
mean_merit(const SpOutlook *self, const Candidate *candidate)
{
  double sum = 0;

  for (int i = 0; i < self->n_judged; i++)
    sum += merit_of(&candidate->results[i]);
  return sum / self->n_judged;
}

/* Gives the best, or the cheapest of those that tie with it. A form can rank first by saving a few
 * hit points while it wins less often, so a cheaper one with as much merit counts as a tie. */
static const Candidate *
list_goals(SpOutlook *self, Judge *judge, SpFormSet forms)
{
  g_autofree SpDuels *duels = g_new0(SpDuels, 1);
  const Candidate *candidates[SP_N_FORMS] = {NULL};
  const Candidate *best = NULL;

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    candidates[form] = SP_HAS(forms, form) ? judge_paths(judge, &self->build, form) : NULL;
    if (candidates[form]) {
      duels->shown[form] = candidates[form]->goal.duel;
      duels->usable |= SP_BIT(form);
    }
  }

  const SpDuelRanking ranking = sp_duels_rank(duels);

  for (int i = 0; i < ranking.length; i++) {
    const Candidate *candidate = candidates[ranking.forms[i]];

    self->goals[self->n_goals++] = candidate->goal;
    if (!best || (candidate->goal.cost < best->goal.cost &&
                  (ranking.place[ranking.forms[i]] == 1 ||
                   mean_merit(self, candidate) >= mean_merit(self, best))))
      best = candidate;
  }
  return best;
}

static bool
pick_another(SpOutlook *self, Judge *judge, SpFormSet forms, Result *best)
{
  const Candidate *chosen = NULL;
  SpTrialSet chosen_trials = 0;
  double most = WORTH_TRAINING;

  for (int i = 0; i < self->n_picks; i++)
    forms &= ~SP_BIT(self->picks[i].form);
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    const Candidate *candidate =
        SP_HAS(forms, form) ? judge_paths(judge, &self->build, form) : NULL;
    double gain = 0;
    const SpTrialSet trials = candidate ? find_gains(judge, candidate->results, best, &gain) : 0;

    if (candidate && gain > most) {
      chosen = candidate;
      chosen_trials = trials;
      most = gain;
    }
  }
  if (chosen)
    pick(self, chosen, chosen_trials, best);
  return chosen != NULL;
}

static SpFormSet
find_open_forms(SpOutlook *self, SpRuleSet rules)
{
  SpFormSet open = 0;
  SpHero hero;

  sp_hero_init(&hero, &self->build, rules);

  const SpEquipped *weapon = sp_hero_held(&hero, SP_SLOT_WEAPON);

  for (SpForm form = 0; weapon && weapon->lit_saber && form < SP_N_FORMS; form++) {
    const bool blocked = (hero.worn.influence.marks & sp_form_blocking_marks(form)) != 0;

    if (sp_hero_can_learn(&hero, form))
      *(blocked ? &self->blocked : &open) |= SP_BIT(form);
  }
  return open;
}

/* The first pick is trained in full before the next, as a player would. */
static void
list_steps(SpOutlook *self, const SpBuild *build, SpRuleSet rules)
{
  SpBuild trained = *build;

  for (int i = 0; i < self->n_picks; i++) {
    SpBuild aim = trained;

    aim.form = self->picks[i].form;
    memcpy(aim.skills, self->picks[i].skills, sizeof aim.skills);
    sp_schedule_append_steps(self->steps, &trained, &aim, rules);
    trained = aim;
  }
  sp_schedule_append_steps(self->steps, &trained, &self->build, rules);
}

static void
list_trials(SpOutlook *self, const SpMonsterList *foes)
{
  const int adjacent = self->build.situation.adjacent;

  self->n_judged = foes ? (int)foes->n_monsters : 1;
  for (int i = 0; i < self->n_judged; i++)
    self->trials[self->n_trials++] = (SpOutlookTrial){
        foes ? (SpTarget){.monster = foes->monsters[i], .geared = true} : self->build.target,
        adjacent};
  if (!foes)
    self->trials[self->n_trials++] =
        (SpOutlookTrial){self->build.target, adjacent > 1 ? 1 : SP_OUTLOOK_CROWD};
}

/* A later pick may have raised the saber's skill, so all are judged again with the plan's skills.
 */
static SpDuel
judge_plan(const SpOutlook *self, Judge *by)
{
  Result best[SP_OUTLOOK_MAX_TRIALS];
  SpBuild build = self->build;

  memcpy(best, judge(by, &build, 0)->results, sizeof best);
  for (int i = 1; i < self->n_picks; i++) {
    build.form = self->picks[i].form;
    take_results(best, judge(by, &build, 0)->results, self->picks[i].serves);
  }
  return duel_of(best, self->n_judged);
}

SpBuild
sp_build_at_level(const SpBuild *build, SpRuleSet rules, int level)
{
  SpBuild later = *build;
  SpCharacter *character = &later.character;
  SpHero now;
  SpHero then;

  character->level = CLAMP(level, build->character.level, SP_LEVEL_MAX);
  if (character->role->fast_at > build->character.level &&
      character->role->fast_at <= character->level)
    character->speed = MAX(character->speed, SP_SPEED_FAST);
  if (!character->hp.is_set)
    return later;

  SpBuild usual = *build;

  usual.character.hp.is_set = character->hp.is_set = false;
  sp_hero_init(&now, &usual, rules);
  sp_hero_init(&then, &later, rules);
  character->hp = (SpOverride){
      true, CLAMP(build->character.hp.value + then.you.hp - now.you.hp, 1, SP_TARGET_HP_MAX)};
  return later;
}

SpOutlook *
sp_outlook_new(const SpBuild *build, SpRuleSet rules, SpOutlookOptions options,
               GCancellable *cancellable)
{
  g_return_val_if_fail(build != NULL && options.fights > 0, NULL);
  g_return_val_if_fail(!options.foes || options.foes->n_monsters <= SP_OUTLOOK_MAX_TRIALS, NULL);

  g_autoptr(SpOutlook) self = g_new0(SpOutlook, 1);
  g_autoptr(GPtrArray) played = g_ptr_array_new_with_free_func(g_free);
  Judge judge = {rules, self, options.fights, cancellable, played};
  Result best[SP_OUTLOOK_MAX_TRIALS] = {0};

  self->build = sp_build_at_level(build, rules, options.level);
  list_trials(self, options.foes);
  self->steps = g_array_new(FALSE, FALSE, sizeof(SpScheduleStep));
  self->slots_free = self->slots_left =
      sp_skill_slots_earned(build->character.role, self->build.character.level) -
      sp_skill_slots_spent(build);
  self->untrained = judge_untrained(&judge, self->build);

  const SpFormSet forms = find_open_forms(self, rules);
  const Candidate *first = list_goals(self, &judge, forms);

  if (first) {
    self->build.form = first->goal.form;
    pick(self, first, G_MAXUINT64 >> (SP_OUTLOOK_MAX_TRIALS - self->n_trials), best);
    while (self->n_picks < SP_OUTLOOK_MAX_PICKS && pick_another(self, &judge, forms, best))
      continue;
  } else {
    sp_train_weapon(&self->build, rules);
    self->slots_left -= sp_skill_slots_spent(&self->build) - sp_skill_slots_spent(build);
  }
  self->planned = judge_plan(self, &judge);
  list_steps(self, build, rules);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&self);
}

void
sp_outlook_free(SpOutlook *self)
{
  g_array_unref(self->steps);
  g_free(self);
}
