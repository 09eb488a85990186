/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-duel-search.h"

#include "optimize/outfit/sp-climb.h"
#include "optimize/outfit/sp-proof.h"
#include "optimize/outfit/sp-trial.h"
#include "rules/monster/sp-round-reads.h"

#include <string.h>

/* Duels are too dear and too noisy to search by. So the outfits that are best by steady rates enter
 * a contest, and then the best forms try single changes, which is what finds the helm against a
 * mind flayer or the ring against paralysis. Short duels pick out the changes worth a longer one.
 */

enum {
  HEAT_FIGHTS = SP_DUEL_QUICK_FIGHTS,
  FINAL_FIGHTS = 3000,
  FORMS_TO_IMPROVE = 3,
  MAX_ROUNDS = 3,
  /* For each slot, of the changes that protect you from the same things. */
  CHANGES_ALIKE = 3,
  MAX_FINALISTS = 8,
};

typedef struct {
  SpTrial trial;
  SpSlot slot;
  bool is_played;
} Entry;

typedef struct {
  const SpCandidates *candidates;
  /* What the foes' attacks can ask about you. */
  SpGuards asked;
  /* By the form in effect, plus 1. Their duels are of FINAL_FIGHTS. */
  Entry champions[SP_N_LEADERS];
} Contest;

typedef struct {
  const SpCandidates *candidates;
  const SpBudget *budget;
  GArray *entries;
  int fights;
} Heat;

static GArray *
entries_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(Entry));
}

static void
play_entry(guint number, gpointer data)
{
  const Heat *heat = data;
  Entry *entry = &g_array_index(heat->entries, Entry, number);

  sp_trial_play(&entry->trial, heat->candidates, heat->fights, heat->budget->cancellable);
  entry->is_played = true;
}

/* Plays them all, and drops any that there is no time for. */
static void
play(const Contest *self, GArray *entries, int fights, SpBudget budget)
{
  Heat heat = {self->candidates, &budget, entries, fights};

  for (guint i = 0; i < entries->len; i++)
    g_array_index(entries, Entry, i).is_played = false;
  sp_budget_spread(&budget, entries->len, play_entry, &heat);
  for (guint i = entries->len; i-- > 0;)
    if (!g_array_index(entries, Entry, i).is_played)
      g_array_remove_index(entries, i);
}

/* One number to sort by, where sp_score_compare() would not be transitive. */
static double
merit(const SpTrial *trial)
{
  return 4 * trial->score.win_chance.mean - trial->score.hp_lost.mean / trial->hp +
         trial->score.progress.mean;
}

static int
compare_merits(gconstpointer a, gconstpointer b)
{
  const double first = merit(&((const Entry *)a)->trial);
  const double second = merit(&((const Entry *)b)->trial);

  return (first < second) - (first > second);
}

static int
compare_promise(gconstpointer a, gconstpointer b)
{
  return sp_trial_compare(&((const Entry *)b)->trial, &((const Entry *)a)->trial, SP_GOAL_WIN);
}

/* Where duels cannot tell two outfits apart, the steady rates can. */
static bool
challenge(Contest *self, const Entry *entry)
{
  Entry *champion = &self->champions[entry->trial.active + 1];
  int order = champion->is_played
                  ? sp_score_compare(entry->trial.score, champion->trial.score, SP_GOAL_WIN)
                  : 1;

  if (order == 0 && sp_guards_has_all(&entry->trial.guards, &champion->trial.guards))
    order = sp_trial_compare(&entry->trial, &champion->trial, SP_GOAL_WIN);
  if (order > 0)
    *champion = *entry;
  return order > 0;
}

static void
enter(const Contest *self, GArray *entries, const SpChoice *choice)
{
  Entry entry = {0};

  for (guint i = 0; i < entries->len; i++) {
    const SpChoice *known = &g_array_index(entries, Entry, i).trial.choice;

    if (known->form == choice->form &&
        memcmp(known->places, choice->places, sizeof known->places) == 0)
      return;
  }
  if (sp_trial_init(&entry.trial, self->candidates, choice) && entry.trial.shortfall == 0)
    g_array_append_val(entries, entry);
}

static void
enter_in_each_form(const Contest *self, GArray *entries, SpChoice choice)
{
  SpBuild build;
  SpHero hero;

  sp_candidates_dress(self->candidates, &choice, &build);
  sp_hero_init(&hero, &build, self->candidates->options->rules);

  const SpFormSet forms = sp_candidates_forms(self->candidates, &hero);

  for (choice.form = 0; choice.form < SP_N_FORMS; choice.form++)
    if (SP_HAS(forms, choice.form))
      enter(self, entries, &choice);
}

/* The best by one damage goal, and then the most enduring from there. */
static void
enter_the_best(const Contest *self, GArray *entries, SpGoal goal, SpBudget budget)
{
  SpOptimizerOptions options = *self->candidates->options;
  SpCandidates candidates = *self->candidates;
  SpLeaderboard board = {goal};
  const SpBudget for_proof = sp_budget_part(&budget, 0, 0.5);
  const SpBudget for_climb = sp_budget_part(&budget, 0.5, 1);

  options.goal = goal;
  candidates.options = &options;
  if (!options.foes)
    sp_prove_best(&candidates, &board, &for_proof);
  for (int climbed = 0; climbed <= 1; climbed++) {
    board.goal = SP_GOAL_WIN;
    if (climbed)
      sp_climb(self->candidates, &board, &for_climb);
    for (guint i = 0; i < SP_N_LEADERS; i++)
      if (board.leaders[i].is_found)
        enter(self, entries, &board.leaders[i].choice);
  }
}

static void
hold_contest(Contest *self, GArray *entries, SpBudget budget)
{
  play(self, entries, FINAL_FIGHTS, budget);
  for (guint i = 0; i < entries->len; i++)
    challenge(self, &g_array_index(entries, Entry, i));
}

static bool
protects_alike(const Contest *self, const SpTrial *trial, const SpTrial *other)
{
  const SpPropertySet differing =
      sp_properties_union(sp_properties_minus(trial->guards.properties, other->guards.properties),
                          sp_properties_minus(other->guards.properties, trial->guards.properties));

  return trial->cancellation == other->cancellation &&
         !((trial->guards.words ^ other->guards.words) & self->asked.words) &&
         sp_properties_are_empty(sp_properties_common(differing, self->asked.properties));
}

static void
list_changes(const Contest *self, const SpTrial *from, SpSlot slot, GArray *changes,
             const SpBudget *budget)
{
  g_autoptr(GArray) all = entries_new();
  const guint first = changes->len;
  Entry entry = {.slot = slot};

  for (guint place = 0; place < self->candidates->slots[slot]->len && !sp_budget_is_spent(budget);
       place++)
    if (sp_trial_init_changed(&entry.trial, self->candidates, &from->choice, slot, place) &&
        entry.trial.shortfall == 0 && entry.trial.active == from->active &&
        (sp_trial_compare(&entry.trial, from, SP_GOAL_WIN) != 0 ||
         !protects_alike(self, &entry.trial, from)))
      g_array_append_val(all, entry);
  g_array_sort(all, compare_promise);
  for (guint i = 0; i < all->len; i++) {
    int n_alike = 0;

    for (guint j = first; j < changes->len; j++)
      n_alike += protects_alike(self, &g_array_index(all, Entry, i).trial,
                                &g_array_index(changes, Entry, j).trial);
    if (n_alike < CHANGES_ALIKE)
      g_array_append_val(changes, g_array_index(all, Entry, i));
  }
}

/* Makes the changes that did best, each on top of those before it that were kept. */
static bool
improve(Contest *self, const Entry *champion, SpBudget budget)
{
  g_autoptr(GArray) changes = entries_new();
  SpTrial present = champion->trial;
  bool has_improved = false;

  SP_FOR_SLOTS (slot, SP_SLOTS_EQUIPPED)
    list_changes(self, &present, slot, changes, &budget);
  play(self, changes, HEAT_FIGHTS, sp_budget_part(&budget, 0, 0.7));
  g_array_sort(changes, compare_merits);
  sp_trial_play(&present, self->candidates, HEAT_FIGHTS, budget.cancellable);

  for (guint i = 0; i < MIN(changes->len, MAX_FINALISTS) && !sp_budget_is_spent(&budget); i++) {
    const Entry *change = &g_array_index(changes, Entry, i);
    Entry entry = {.is_played = true};

    if (merit(&change->trial) >= merit(&present) &&
        sp_trial_init_changed(&entry.trial, self->candidates, &champion->trial.choice, change->slot,
                              change->trial.choice.places[change->slot]) &&
        entry.trial.shortfall == 0 && entry.trial.active == present.active) {
      sp_trial_play(&entry.trial, self->candidates, FINAL_FIGHTS, budget.cancellable);
      has_improved |= challenge(self, &entry);
    }
  }
  return has_improved;
}

/* The champions as they stand, the best first. */
static GArray *
rank_champions(const Contest *self)
{
  GArray *ranked = entries_new();

  for (guint i = 0; i < SP_N_LEADERS; i++)
    if (self->champions[i].is_played)
      g_array_append_val(ranked, self->champions[i]);
  g_array_sort(ranked, compare_merits);
  return ranked;
}

static void
improve_the_best(Contest *self, SpBudget budget)
{
  g_autoptr(GArray) ranked = rank_champions(self);
  const guint count = MIN(ranked->len, FORMS_TO_IMPROVE);

  for (guint i = 0; i < count; i++) {
    const Entry *champion = &self->champions[g_array_index(ranked, Entry, i).trial.active + 1];
    const SpBudget share = sp_budget_part(&budget, (double)i / count, (i + 1.0) / count);

    for (int round = 0; round < MAX_ROUNDS; round++) {
      SpBudget step =
          sp_budget_part(&share, (double)round / MAX_ROUNDS, (round + 1.0) / MAX_ROUNDS);

      /* A first round for the best form is worth more than all the rest. */
      step.deadline = budget.deadline;
      if (!improve(self, champion, step))
        break;
    }
  }
}

static SpGuards
find_asked(const SpCandidates *candidates)
{
  const SpMonsterList *foes = candidates->options->foes;
  SpGuards asked = {0};

  for (guint i = 0; i < (foes ? foes->n_monsters : 1); i++) {
    const SpGuards reads =
        sp_monster_reads(foes ? foes->monsters[i] : candidates->bare.target.monster);

    sp_guards_add(&asked, &reads);
  }
  asked.properties = sp_properties_union(asked.properties, asked.of_gear);
  sp_properties_add(&asked.properties, SP_PROPERTY_REGENERATION);
  sp_properties_add(&asked.properties, SP_PROPERTY_LIFE_SAVING);
  return asked;
}

void
sp_search_by_duels(const SpCandidates *candidates, SpLeaderboard *board, const SpBudget *budget)
{
  Contest self = {candidates, find_asked(candidates)};
  g_autoptr(GArray) entries = entries_new();
  g_autoptr(GArray) copies = entries_new();
  SpBudget opening = sp_budget_part(budget, 0.3, 0.5);

  enter_in_each_form(&self, entries, sp_candidates_present(candidates));
  enter_the_best(&self, entries, SP_GOAL_LEAST_TOTAL_TAKEN, sp_budget_part(budget, 0, 0.15));
  enter_the_best(&self, entries, SP_GOAL_MOST_DAMAGE, sp_budget_part(budget, 0.15, 0.3));
  /* However late it is, there must be an answer. */
  opening.deadline = G_MAXINT64;
  hold_contest(&self, entries, opening);
  improve_the_best(&self, sp_budget_part(budget, 0.5, 0.9));

  /* What one form has found may serve the others. */
  g_autoptr(GArray) ranked = rank_champions(&self);

  if (ranked->len > 0)
    enter_in_each_form(&self, copies, g_array_index(ranked, Entry, 0).trial.choice);
  hold_contest(&self, copies, sp_budget_part(budget, 0.9, 1));
  for (guint i = 0; i < SP_N_LEADERS; i++)
    board->leaders[i] = (SpLeader){self.champions[i].is_played, self.champions[i].trial.score,
                                   self.champions[i].trial.choice};
}
