/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-optimizer.h"

#include "optimize/outfit/sp-fewest-changes.h"
#include "rules/character/sp-form-status.h"

/* The armor and rings worth trying under one lens, made by the first search that needs them and
 * freed by the last. */
typedef struct {
  SpLens lens;
  SpSuitGraph *graph;
  GArray *ring_pairs;
  guint number;
  gint searches_left;
} Closet;

typedef struct {
  SpBuild start;
  Closet *closet;
} Job;

typedef struct {
  const SpCandidates *candidates;
  SpForm required_form;
  GArray *jobs;
  GPtrArray *closets;
  gint next_job;
  SpLeaderboard board;
  SpOptimizerProgress *progress;
  GCancellable *cancellable;
} Optimizer;

static void
empty_closet(Closet *closet)
{
  g_clear_pointer(&closet->graph, sp_suit_graph_free);
  g_clear_pointer(&closet->ring_pairs, g_array_unref);
}

static void
free_closet(gpointer closet)
{
  empty_closet(closet);
  g_free(closet);
}

static Closet *
find_closet(Optimizer *self, SpLens lens)
{
  Closet *closet;

  for (guint i = 0; i < self->closets->len; i++) {
    closet = self->closets->pdata[i];
    if (memcmp(&closet->lens, &lens, sizeof lens) == 0)
      return closet;
  }
  closet = g_new0(Closet, 1);
  closet->lens = lens;
  closet->number = self->closets->len;
  g_ptr_array_add(self->closets, closet);
  return closet;
}

static bool
is_worth_trying(const SpHero *hero, SpForm form)
{
  const SpItem *gear = hero->build->gear;

  if (!sp_form_is_trained(hero, form))
    return false;
  if (sp_item_has_tag(&gear[SP_SLOT_WEAPON], SP_TAG_LIGHTSABER) ||
      sp_item_has_tag(&gear[SP_SLOT_OFFHAND], SP_TAG_LIGHTSABER))
    return true;

  /* With no saber, all that is left of any form is Soresu's second roll for AC. It never harms,
   * unless being hit brings counters. */
  if (form == SP_FORM_SHII_CHO)
    return !sp_form_is_trained(hero, SP_FORM_SORESU) ||
           sp_equipped_has_effect(sp_hero_held(hero, SP_SLOT_WEAPON), SP_EFFECT_COUNTER);
  return form == SP_FORM_SORESU;
}

/* A locked form must stay in effect, if training and the weapon let it be in effect at all. */
static void
require_form(Optimizer *self, const SpBuild *start)
{
  SpBuild unarmored = *start;
  SpHero hero;

  unarmored.gear[SP_SLOT_BODY] = sp_item_of(NULL);
  sp_hero_init(&hero, &unarmored, self->candidates->options->rules);
  if (sp_form_status(&hero, start->form).active == start->form)
    self->required_form = start->form;
}

static void
add_jobs(Optimizer *self, const SpItem *weapon)
{
  const SpOptimizerOptions *options = self->candidates->options;
  Job job = {self->candidates->bare};
  SpHero hero;

  job.start.gear[SP_SLOT_WEAPON] = *weapon;
  sp_hero_init(&hero, &job.start, options->rules);
  if (options->form_locked)
    require_form(self, &job.start);
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    if (options->form_locked ? form != self->candidates->bare.form : !is_worth_trying(&hero, form))
      continue;
    job.start.form = form;
    job.closet = find_closet(self, sp_lens_new(self->candidates, &hero, form));
    job.closet->searches_left++;
    g_array_append_val(self->jobs, job);
  }
}

static void
run_job(Optimizer *self, guint number)
{
  const Job *job = &g_array_index(self->jobs, Job, number);
  Closet *closet = job->closet;
  SpSearch search = {number, self->candidates, &job->start, .required_form = self->required_form};

  if (g_once_init_enter(&closet->graph)) {
    closet->ring_pairs = sp_ring_pairs_new(self->candidates, &closet->lens);
    g_once_init_leave(&closet->graph,
                      sp_suit_graph_new(self->candidates, &closet->lens, self->cancellable));
  }
  search.graph = closet->graph;
  search.ring_pairs = closet->ring_pairs;
  sp_search_run(&search, &self->board, self->cancellable);
  if (g_atomic_int_dec_and_test(&closet->searches_left))
    empty_closet(closet);
}

static int
compare_jobs(gconstpointer a, gconstpointer b)
{
  return (int)((const Job *)a)->closet->number - (int)((const Job *)b)->closet->number;
}

static gpointer
work(gpointer data)
{
  Optimizer *self = data;
  guint number;

  while (!g_cancellable_is_cancelled(self->cancellable) &&
         (number = g_atomic_int_add(&self->next_job, 1)) < self->jobs->len) {
    run_job(self, number);
    g_atomic_int_inc(&self->progress->done);
  }
  return NULL;
}

static void
run_jobs(Optimizer *self)
{
  guint n_threads = MIN(g_get_num_processors(), self->jobs->len);
  g_autoptr(GPtrArray) helpers = g_ptr_array_new();

  /* Then only a closet or two for each thread are in memory at once. */
  g_array_sort(self->jobs, compare_jobs);
  g_atomic_int_set(&self->progress->total, (gint)self->jobs->len);
  /* This thread works too, so a system that is short of threads only makes it slower. */
  for (guint i = 1; i < n_threads; i++) {
    GThread *thread = g_thread_try_new("optimizer", work, self, NULL);

    if (thread)
      g_ptr_array_add(helpers, thread);
  }
  work(self);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join(helpers->pdata[i]);
}

double
sp_optimizer_progress_get_fraction(SpOptimizerProgress *self)
{
  int total = g_atomic_int_get(&self->total);

  return total > 0 ? (double)g_atomic_int_get(&self->done) / total : 0;
}

GArray *
sp_optimizer_run(const SpBuildFile *file, const SpOptimizerOptions *options,
                 SpOptimizerProgress *progress, GCancellable *cancellable)
{
  g_autoptr(SpCandidates) candidates = sp_candidates_new(file, options);
  g_autoptr(GArray) jobs = g_array_new(FALSE, FALSE, sizeof(Job));
  g_autoptr(GPtrArray) closets = g_ptr_array_new_with_free_func(free_closet);
  SpOptimizerProgress unwatched = {0};
  Optimizer self = {
      .candidates = candidates,
      .required_form = SP_FORM_NONE,
      .jobs = jobs,
      .closets = closets,
      .progress = progress ? progress : &unwatched,
      .cancellable = cancellable,
  };

  for (guint i = 0; i < candidates->items[SP_SLOT_WEAPON]->len; i++)
    add_jobs(&self, sp_candidates_item(candidates, SP_SLOT_WEAPON, i));

  g_mutex_init(&self.board.lock);
  run_jobs(&self);
  g_mutex_clear(&self.board.lock);
  return g_cancellable_is_cancelled(cancellable)
             ? NULL
             : sp_outfits_with_fewest_changes(&self.board, candidates, &file->build);
}
