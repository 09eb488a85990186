/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/upgrades/sp-upgrades.h"

#include "base/sp-parallel.h"
#include "optimize/upgrades/sp-stance.h"
#include "rules/character/sp-body.h"
#include "rules/character/sp-legality.h"

#include <math.h>

enum {
  /* The most changes that get short duels, and full ones. */
  SCREENED_MAX = 140,
  FINALISTS_MAX = 64,
  /* Of the ordinary items that are to be found for one slot, and of the artifacts. */
  SCREENED_A_SLOT = 5,
  LISTED_A_SLOT = 1,
  /* The rings and the intrinsics each count as so many slots. */
  RING_SLOTS = 2,
  INTRINSIC_SLOTS = 3,
  /* Short duels have this part of the fights. */
  SCREENING_SHARE = 12,
  SCREENING_FIGHTS_MIN = 60,
  /* Against a set of monsters, only the most promising forms get a duel. */
  FORMS_AGAINST_A_SET = 3,
};

/* Where in the progress of a search for winning each stage ends. */
static const double MEANS_END = 0.3;
static const double SHORT_DUELS_END = 0.6;
/* Under this chance to win, the hit points lost are just all that you have. */
static const double HOPELESS = 0.01;
/* Saving fewer hit points a fight than this is no reason to change anything. */
static const double LEAST_HP_SAVED = 0.5;
/* A gain in promise that is no more than rounding. */
static const double ROUNDING = 1e-9;

typedef struct {
  SpChange change;
  /* The best first. There are none if the change is not allowed. */
  SpStance stances[SP_N_FORMS];
  int n_stances;
  /* The properties that it adds, which may matter to a duel in ways that the means do not show. */
  bool adds_properties;
} Candidate;

typedef struct Search Search;
typedef void (*Stage)(Search *self, Candidate *candidate);

struct Search {
  const SpBuild *build;
  const SpUpgradeOptions *options;
  GStrv problems;
  SpPropertySet properties;
  Candidate baseline;
  /* Of Candidate. */
  GArray *candidates;

  Stage stage;
  /* The stage's stretch of the progress. */
  SpBudget budget;
  GCancellable *cancellable;
};

static SpBuild
make_build(const Search *self, const SpChange *change, const SpStance *stance)
{
  SpBuild build = *self->build;

  sp_change_apply(change, &build);
  if (stance)
    sp_stance_apply(stance, &build);
  return build;
}

static bool
adds_problem(const Search *self, const SpHero *hero)
{
  g_auto(GStrv) problems = sp_legality_problems(hero);

  for (GStrv problem = problems; *problem; problem++)
    if (!g_strv_contains((const char *const *)self->problems, *problem))
      return true;
  return false;
}

static void
weigh_means(Search *self, Candidate *candidate)
{
  const SpBuild build = make_build(self, &candidate->change, NULL);
  SpHero hero;

  sp_hero_init(&hero, &build, self->options->objective.rules);

  const SpPropertySet properties = sp_properties_for_combat(hero.you.properties);
  const SpPropertySet kept = sp_properties_minus(
      self->options->essential, sp_properties_lacking(self->properties, self->options->essential));

  if (!sp_properties_are_empty(sp_properties_lacking(hero.you.properties, kept)) ||
      adds_problem(self, &hero))
    return;
  candidate->adds_properties = !sp_properties_has_all(self->properties, properties);
  candidate->n_stances = sp_stances_list(&build, &self->options->objective, candidate->stances);
}

/* Positive if @score is the better. Unlike sp_score_compare() it is a strict order, for sorting. */
static int
order_scores(SpScore score, SpScore other, SpGoal goal)
{
  double lead = sp_goal_gain(goal, other, score);

  if (goal != SP_GOAL_WIN)
    return sp_score_compare(score, other, goal);
  if (lead == 0)
    lead = score.win_chance.mean > 0 ? other.hp_lost.mean - score.hp_lost.mean
                                     : score.progress.mean - other.progress.mean;
  return (lead > 0) - (lead < 0);
}

/* As sp_score_compare(), but fewer hit points to lose are no merit in a fight that is lost. */
static int
compare_duels(SpScore score, SpScore other)
{
  if (MAX(score.win_chance.mean, other.win_chance.mean) < HOPELESS)
    score.hp_lost = other.hp_lost;
  return sp_score_compare(score, other, SP_GOAL_WIN);
}

/* Plays the first @count stances, and keeps the best and any that sampling cannot tell from it. */
static void
play(Search *self, Candidate *candidate, int count, int fights)
{
  SpObjective objective = self->options->objective;
  SpStance *stances = candidate->stances;

  objective.fights = fights;
  count = MIN(count, candidate->n_stances);
  for (int i = 0; i < count; i++) {
    SpStance stance = stances[i];
    const SpBuild build = make_build(self, &candidate->change, &stance);
    int place = i;

    stance.score = sp_objective_score(&objective, &build, self->cancellable);
    for (; place > 0 && compare_duels(stance.score, stances[place - 1].score) > 0; place--)
      stances[place] = stances[place - 1];
    stances[place] = stance;
  }
  candidate->n_stances = 1;
  for (int i = 1; i < count; i++)
    if (compare_duels(stances[i].score, stances[0].score) >= 0)
      stances[candidate->n_stances++] = stances[i];
}

static void
play_short(Search *self, Candidate *candidate)
{
  const SpObjective *objective = &self->options->objective;

  play(self, candidate, objective->foes ? FORMS_AGAINST_A_SET : SP_N_FORMS,
       MAX(objective->fights / SCREENING_SHARE, SCREENING_FIGHTS_MIN));
}

static void
play_full(Search *self, Candidate *candidate)
{
  play(self, candidate, candidate == &self->baseline ? SP_N_FORMS : 2,
       self->options->objective.fights);
}

/* Number 0 is the baseline, and the candidates follow. */
static bool
run_one(guint number, gpointer data)
{
  Search *self = data;

  if (g_cancellable_is_cancelled(self->cancellable))
    return false;
  self->stage(self, number == 0 ? &self->baseline
                                : &g_array_index(self->candidates, Candidate, number - 1));
  sp_budget_report(&self->budget, (number + 1.0) / (self->candidates->len + 1));
  return true;
}

/* Runs @stage for the baseline and for every candidate, on all cores. False if cancelled. */
static bool
run_stage(Search *self, Stage stage, double from, double to)
{
  const SpBudget whole = sp_budget_new(0, self->options->progress, self->cancellable);

  self->budget = sp_budget_part(&whole, from, to);
  self->stage = stage;
  sp_parallel_for(1 + self->candidates->len, G_MAXUINT, run_one, self);
  return !g_cancellable_is_cancelled(self->cancellable);
}

static int
compare_promise(gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED)
{
  double lead =
      ((const Candidate *)b)->stances[0].promise - ((const Candidate *)a)->stances[0].promise;

  return (lead > 0) - (lead < 0);
}

static int
compare_scores(gconstpointer a, gconstpointer b, gpointer self)
{
  return order_scores(((const Candidate *)b)->stances[0].score,
                      ((const Candidate *)a)->stances[0].score,
                      ((Search *)self)->options->objective.goal);
}

/* The means rank the forms only roughly, so any that a change improves or opens gives it a duel. */
static bool
is_promising(const Search *self, const Candidate *candidate)
{
  for (int i = 0; i < candidate->n_stances; i++) {
    double before = -G_MAXDOUBLE;

    for (int k = 0; k < self->baseline.n_stances; k++)
      if (self->baseline.stances[k].form == candidate->stances[i].form)
        before = self->baseline.stances[k].promise;
    if (candidate->stances[i].promise > before + ROUNDING)
      return true;
  }
  return candidate->n_stances > 0 &&
         (candidate->adds_properties || candidate->change.kind == SP_CHANGE_USE ||
          candidate->change.kind == SP_CHANGE_EMPTY);
}

static bool
is_no_worse(const Search *self, const Candidate *candidate)
{
  return compare_duels(candidate->stances[0].score, self->baseline.stances[0].score) >= 0;
}

static bool
helps(const Search *self, const Candidate *candidate)
{
  SpGoal goal = self->options->objective.goal;
  SpScore before = self->baseline.stances[0].score;
  SpScore after = candidate->stances[0].score;

  if (candidate->n_stances == 0)
    return false;
  if (fabs(after.hp_lost.mean - before.hp_lost.mean) < LEAST_HP_SAVED)
    after.hp_lost = before.hp_lost;
  return goal == SP_GOAL_WIN ? compare_duels(after, before) > 0
                             : sp_goal_gain(goal, before, after) > 0;
}

/* One item on either finger, with either number of blades, or owned twice, is one piece of advice.
 */
static bool
is_same_advice(const SpChange *change, const SpChange *other)
{
  SpItem item = change->item;

  if (change->kind != other->kind ||
      (change->kind != SP_CHANGE_USE && change->kind != SP_CHANGE_FIND) ||
      (change->slot == SP_SLOT_OFFHAND) != (other->slot == SP_SLOT_OFFHAND))
    return false;
  item.second_blade = other->item.second_blade;
  return sp_item_equal(&item, &other->item);
}

static bool
is_repeat(const Search *self, guint n_kept, const Candidate *candidate)
{
  for (guint i = 0; i < n_kept; i++)
    if (is_same_advice(&g_array_index(self->candidates, Candidate, i).change, &candidate->change))
      return true;
  return false;
}

typedef struct {
  bool (*test)(const Search *self, const Candidate *candidate);
  GCompareDataFunc order;
  guint most;
  /* For what is to be found. */
  int most_a_slot;
} Cut;

static void
narrow(Search *self, Cut cut)
{
  int counts[SP_N_SLOTS + 1][2] = {0};
  guint n_kept = 0;

  g_array_sort_with_data(self->candidates, cut.order, self);
  for (guint i = 0; i < self->candidates->len && n_kept < cut.most; i++) {
    const Candidate *candidate = &g_array_index(self->candidates, Candidate, i);
    const SpChange *change = &candidate->change;
    bool is_item = change->kind == SP_CHANGE_FIND;
    int *count = is_item ? &counts[change->item.type->slot][change->item.type->is_artifact]
                         : &counts[SP_N_SLOTS][0];
    int slots = !is_item                                       ? INTRINSIC_SLOTS
                : sp_slot_is(change->slot, SP_SLOT_CLASS_RING) ? RING_SLOTS
                                                               : 1;

    if (!cut.test(self, candidate) || is_repeat(self, n_kept, candidate) ||
        (self->options->scope == SP_UPGRADES_TO_FIND && ++*count > slots * cut.most_a_slot))
      continue;
    g_array_index(self->candidates, Candidate, n_kept++) = *candidate;
  }
  g_array_set_size(self->candidates, n_kept);
}

static bool
run_duels(Search *self)
{
  narrow(self, (Cut){is_promising, compare_promise, SCREENED_MAX, SCREENED_A_SLOT});
  if (!run_stage(self, play_short, MEANS_END, SHORT_DUELS_END))
    return false;
  narrow(self, (Cut){is_no_worse, compare_scores, FINALISTS_MAX, LISTED_A_SLOT + 1});
  return run_stage(self, play_full, SHORT_DUELS_END, 1);
}

static SpUpgrade
make_upgrade(const Search *self, const Candidate *candidate)
{
  return (SpUpgrade){candidate->change,
                     make_build(self, &candidate->change, &candidate->stances[0]),
                     candidate->stances[0].score};
}

/* A stance that sampling cannot tell from the present one is not worth a word. */
static void
prefer_present_stance(Search *self, SpScore present)
{
  const SpItem *gear = self->build->gear;
  SpStance *best = &self->baseline.stances[0];

  if (self->options->objective.goal == SP_GOAL_WIN && compare_duels(best->score, present) <= 0)
    *best = (SpStance){self->build->form, gear[SP_SLOT_WEAPON].style, gear[SP_SLOT_OFFHAND].style,
                       .score = present};
}

static SpUpgrades *
conclude(Search *self)
{
  SpUpgrades *result = g_new(SpUpgrades, 1);

  result->present = sp_objective_score(&self->options->objective, self->build, self->cancellable);
  prefer_present_stance(self, result->present);
  narrow(self, (Cut){helps, compare_scores, G_MAXUINT, LISTED_A_SLOT});
  result->baseline = make_upgrade(self, &self->baseline);
  result->upgrades = g_array_new(FALSE, FALSE, sizeof(SpUpgrade));
  for (guint i = 0; i < self->candidates->len; i++) {
    SpUpgrade upgrade = make_upgrade(self, &g_array_index(self->candidates, Candidate, i));

    g_array_append_val(result->upgrades, upgrade);
  }
  return result;
}

SpUpgrades *
sp_upgrades_new(const SpBuildFile *file, const SpUpgradeOptions *options, GCancellable *cancellable)
{
  g_return_val_if_fail(file != NULL && options != NULL, NULL);

  const bool duels = options->objective.goal == SP_GOAL_WIN;
  g_autoptr(GArray) changes = options->scope == SP_UPGRADES_AT_HAND
                                  ? sp_changes_at_hand(file, options->objective.rules)
                                  : sp_changes_to_find(file);
  g_autoptr(GArray) candidates = g_array_new(FALSE, TRUE, sizeof(Candidate));
  g_autoptr(SpUpgrades) result = NULL;
  g_auto(GStrv) problems = NULL;
  Search self = {&file->build, options, .candidates = candidates, .cancellable = cancellable};
  SpHero hero;

  sp_hero_init(&hero, &file->build, options->objective.rules);
  problems = sp_legality_problems(&hero);
  self.problems = problems;
  self.properties = hero.you.properties;
  g_array_set_size(candidates, changes->len);
  for (guint i = 0; i < changes->len; i++)
    g_array_index(candidates, Candidate, i).change = g_array_index(changes, SpChange, i);

  if (!run_stage(&self, weigh_means, 0, duels ? MEANS_END : 1) || (duels && !run_duels(&self)))
    return NULL;
  result = conclude(&self);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&result);
}

void
sp_upgrades_free(SpUpgrades *self)
{
  g_array_unref(self->upgrades);
  g_free(self);
}

bool
sp_upgrade_apply(const SpUpgrade *self, SpBuildFile *file)
{
  g_return_val_if_fail(self != NULL && file != NULL, false);

  if (!sp_change_restock(&self->change, file))
    return false;
  file->build = self->build;
  return true;
}
