/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-proof.h"

#include "optimize/outfit/sp-hands.h"
#include "optimize/outfit/sp-readings.h"
#include "optimize/outfit/sp-search.h"
#include "rules/monster/sp-round-cache.h"
#include "rules/sp-report.h"

#include <string.h>

/* Most gear cannot move the goal's figure, and only breaks ties. So a first pass looks through a
 * lens that sees only that figure, and notes the racks that reach the best value. A second looks at
 * just those through a lens that sees both figures. */

enum {
  MEMORY = 96 << 20,
};

/* The first pass's share of the progress. */
#define GOAL_SHARE 0.7

/* The graph for one lens, made by the first search that needs it. */
typedef struct {
  SpLens lens;
  const SpSuitGraph *coarse;
  gsize is_made;
  /* NULL if it could not be afforded. */
  SpSuitGraph *graph;
} Closet;

/* A rack whose best suit, with these hands and this form, equals a leader. */
typedef struct {
  guint hands;
  SpForm form;
  SpRack *rack;
  SpScore score;
} Tie;

typedef struct {
  const SpCandidates *candidates;
  SpShares *shares;
  const SpSuitGraph *loads;
  SpLeaderboard *board;
  SpPass pass;
  SpBudget budget;
  gssize bytes_left;
  gint is_cut_short;
  /* The SpRoundCaches that no thread is using. Working out a round again for each weapon would take
   * longer than the search. */
  GAsyncQueue *idle_rounds;

  /* Guards the closets and, in the first pass, the ties. */
  GMutex lock;
  GPtrArray *closets;
  /* Of Tie, for each leader. Some were noted before a better leader came. */
  GArray *ties[SP_N_LEADERS];
  /* For the second pass: all that are left, by their hands; and where each one's start. */
  GArray *final_ties;
  GArray *starts;
} Proof;

static void
free_closet(gpointer data)
{
  Closet *closet = data;

  g_clear_pointer(&closet->graph, sp_suit_graph_free);
  g_free(closet);
}

static const SpSuitGraph *
get_graph(Proof *self, const SpLens *lens, const SpSuitGraph *coarse)
{
  Closet *closet = NULL;

  g_mutex_lock(&self->lock);
  for (guint i = 0; i < self->closets->len && !closet; i++) {
    Closet *known = self->closets->pdata[i];

    if (known->coarse == coarse && memcmp(&known->lens, lens, sizeof *lens) == 0)
      closet = known;
  }
  if (!closet) {
    closet = g_new(Closet, 1);
    *closet = (Closet){*lens, coarse};
    g_ptr_array_add(self->closets, closet);
  }
  g_mutex_unlock(&self->lock);

  if (g_once_init_enter(&closet->is_made)) {
    closet->graph = sp_suit_graph_new(self->shares, lens, coarse, &self->budget, &self->bytes_left);
    g_once_init_leave(&closet->is_made, true);
  }
  return closet->graph;
}

/* False if there is no more memory. */
static bool
note_tie(Proof *self, SpForm active, const Tie *tie)
{
  GArray *ties = self->ties[active + 1];
  gssize freed = -(gssize)sizeof *tie;

  g_mutex_lock(&self->lock);
  while (ties->len > 0 &&
         sp_goal_gain(self->board->goal, g_array_index(ties, Tie, ties->len - 1).score,
                      tie->score) > 0) {
    g_array_set_size(ties, ties->len - 1);
    freed += sizeof *tie;
  }
  g_array_append_val(ties, *tie);
  g_mutex_unlock(&self->lock);
  /* An array takes up to twice its length, and is then copied. */
  return g_atomic_pointer_add(&self->bytes_left, 3 * freed) > 0;
}

static bool
search_forms(Proof *self, SpHands *hands, SpSearch *search, SpRack *rack, SpFormSet forms)
{
  guint32 stances = 0;

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    if (!SP_HAS(forms, form))
      continue;

    const SpFormStatus status = sp_form_status(&hands->hero, form);
    const SpForm required = self->candidates->required_form;

    /* Forms that give way to one stance fight alike. */
    if (SP_HAS(stances, status.stance + 1) ||
        (required != SP_FORM_NONE && status.active != required))
      continue;
    stances |= SP_BIT(status.stance + 1);
    sp_bounds_select(search->bounds, &status);
    search->leader = sp_leaderboard_get(self->board, status.active);
    search->found.choice.form = form;

    const bool is_whole = sp_search_rack(search, rack);

    if (search->found.is_found) {
      sp_leaderboard_offer(self->board, status.active, &search->found);
      if (self->pass == SP_PASS_GOAL &&
          !note_tie(self, status.active,
                    &(Tie){search->found.finder, form, rack, search->found.score}))
        return false;
    }
    if (!is_whole)
      return false;
  }
  return true;
}

/* @tied gives the forms in which each rack of the first pass tied, or is NULL in that pass. */
static bool
search_hands(Proof *self, guint number, GHashTable *tied, SpRoundCache *rounds)
{
  g_autofree SpHands *hands = g_new(SpHands, 1);

  if (!sp_hands_init(hands, self->shares, self->loads, number))
    return true;

  const SpLens *lens = tied ? &hands->whole_lens : &hands->goal_lens;
  const SpSuitGraph *graph = get_graph(self, &hands->goal_lens, NULL);

  if (graph && tied)
    graph = get_graph(self, lens, graph);
  if (!graph)
    return false;

  const GPtrArray *racks = sp_suit_graph_get_racks(graph);
  g_autoptr(SpBounds) bounds =
      sp_bounds_new(&(SpBoundsSubject){&hands->hero, self->candidates, lens, &hands->blows_lens,
                                       hands->counters_vary, hands->encumbrance, rounds});
  SpSearch search = {self->pass,    self->board->goal,
                     bounds,        lens,
                     &self->budget, .found = {.choice = hands->choice, .finder = number}};

  for (guint i = 0; i < racks->len; i++) {
    SpRack *rack = racks->pdata[i];
    const SpFormSet forms =
        tied ? GPOINTER_TO_UINT(g_hash_table_lookup(tied, rack->coarse)) : hands->forms;

    if (!forms || !sp_hands_allow(hands, self->candidates, rack))
      continue;
    sp_bounds_wear(bounds, &rack->influence);
    if (sp_candidates_count_lacking(self->candidates, &hands->hero) == 0 &&
        !search_forms(self, hands, &search, rack, forms))
      return false;
  }
  return true;
}

static void
run_search(Proof *self, guint number, GHashTable *tied)
{
  SpRoundCache *rounds = g_async_queue_try_pop(self->idle_rounds);

  if (!rounds)
    rounds = sp_round_cache_new(self->candidates->bare.target.monster);
  if (!search_hands(self, number, tied, rounds))
    g_atomic_int_set(&self->is_cut_short, true);
  g_async_queue_push(self->idle_rounds, rounds);
}

static void
seek_goal(guint number, gpointer data)
{
  run_search(data, number, NULL);
}

static void
break_ties(guint number, gpointer data)
{
  Proof *self = data;
  const Tie *ties = &g_array_index(self->final_ties, Tie, 0);
  const guint *starts = &g_array_index(self->starts, guint, number);
  g_autoptr(GHashTable) tied = g_hash_table_new(NULL, NULL);

  for (const Tie *tie = ties + starts[0]; tie < ties + starts[1]; tie++)
    g_hash_table_insert(tied, tie->rack,
                        GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(tied, tie->rack)) |
                                         SP_BIT(tie->form)));
  run_search(self, ties[starts[0]].hands, tied);
}

static int
compare_ties(gconstpointer a, gconstpointer b)
{
  return (int)((const Tie *)a)->hands - (int)((const Tie *)b)->hands;
}

static void
gather_ties(Proof *self)
{
  for (guint i = 0; i < SP_N_LEADERS; i++) {
    for (guint j = 0; j < self->ties[i]->len; j++) {
      const Tie *tie = &g_array_index(self->ties[i], Tie, j);

      if (sp_goal_gain(self->board->goal, self->board->leaders[i].score, tie->score) >= 0) {
        sp_rack_want(tie->rack);
        g_array_append_val(self->final_ties, *tie);
      }
    }
  }
  g_array_sort(self->final_ties, compare_ties);
  for (guint i = 0; i <= self->final_ties->len; i++)
    if (i == 0 || i == self->final_ties->len ||
        compare_ties(&g_array_index(self->final_ties, Tie, i - 1),
                     &g_array_index(self->final_ties, Tie, i)) != 0)
      g_array_append_val(self->starts, i);
}

/* Gives each leader both its figures, and lets any equal of the second pass take its place. */
static void
complete_scores(Proof *self)
{
  for (SpLeader *leader = self->board->leaders; leader < self->board->leaders + SP_N_LEADERS;
       leader++) {
    SpFigures figures;
    SpBuild build;

    if (!leader->is_found)
      continue;
    sp_candidates_dress(self->candidates, &leader->choice, &build);
    sp_rules_means(&build, self->candidates->options->rules, build.form, &figures);
    leader->score = sp_score_of(&figures);
    leader->finder = G_MAXUINT;
  }
}

static bool
run_pass(Proof *self, SpPass pass, guint count, void (*func)(guint number, gpointer data))
{
  self->pass = pass;
  return sp_budget_spread(&self->budget, count, func, self) && !self->is_cut_short;
}

static SpProof
run_passes(Proof *self, const SpBudget *budget)
{
  const SpLens load = sp_reading_of_load();

  /* The first pass may have all of the time. */
  self->budget = sp_budget_part(budget, 0, GOAL_SHARE);
  self->budget.deadline = budget->deadline;
  if (self->candidates->bare.character.pack.is_set) {
    self->loads = get_graph(self, &load, NULL);
    if (!self->loads)
      return SP_PROOF_NONE;
  }
  if (!run_pass(self, SP_PASS_GOAL, sp_hands_count(self->candidates), seek_goal)) {
    complete_scores(self);
    return SP_PROOF_NONE;
  }
  gather_ties(self);
  complete_scores(self);
  self->budget = sp_budget_part(budget, GOAL_SHARE, 1);
  return run_pass(self, SP_PASS_TIES, self->starts->len - 1, break_ties) ? SP_PROOF_WHOLE
                                                                         : SP_PROOF_OF_VALUE;
}

SpProof
sp_prove_best(const SpCandidates *candidates, SpLeaderboard *board, const SpBudget *budget)
{
  Proof self = {
      .candidates = candidates,
      .shares = sp_shares_new(candidates),
      .board = board,
      .bytes_left = MEMORY,
      .idle_rounds = g_async_queue_new_full((GDestroyNotify)sp_round_cache_free),
      .closets = g_ptr_array_new_with_free_func(free_closet),
      .final_ties = g_array_new(FALSE, FALSE, sizeof(Tie)),
      .starts = g_array_new(FALSE, FALSE, sizeof(guint)),
  };

  g_mutex_init(&self.lock);
  for (guint i = 0; i < SP_N_LEADERS; i++)
    self.ties[i] = g_array_new(FALSE, FALSE, sizeof(Tie));

  const SpProof proof = run_passes(&self, budget);

  for (guint i = 0; i < SP_N_LEADERS; i++)
    g_array_unref(self.ties[i]);
  g_array_unref(self.starts);
  g_array_unref(self.final_ties);
  g_ptr_array_unref(self.closets);
  g_async_queue_unref(self.idle_rounds);
  g_mutex_clear(&self.lock);
  sp_shares_free(self.shares);
  return proof;
}
