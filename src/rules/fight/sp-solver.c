/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/fight/sp-solver.h"

#include "rules/fight/sp-sampler.h"
#include "rules/fight/sp-state-graph.h"

#include <math.h>

/* A state is passed over at hit points that it has less than this chance of. That is what keeps
 * fights small: early states die out, and unlikely ones are never explored. */
#define NEGLIGIBLE 1e-14
#define ALL_BUT_CERTAIN (1 - 1e-6)

/* In multiplications, for all the fights of one report together. */
#define EXACT_WORK 5e8
#define SAMPLED_WORK 3e8

typedef enum {
  PROGRESS_GOING,
  PROGRESS_ENDLESS,
  PROGRESS_TOO_BIG,
} Progress;

typedef struct {
  SpTurns *turns;
  SpStateGraph *graph;
  /* The starts that have mass waiting, and those visited, at the present hit points. */
  GPtrArray *waiting;
  GPtrArray *visited;
} Solver;

/* Spreads @mass at @hp over the ends that a start's hits lead to. What kills is dropped. */
static void
pass_on_hits(const SpStateNode *start, int hp, double mass)
{
  for (int i = 0; i < start->n_hits; i++) {
    const SpDist change = start->hits[i].change;
    const int fatal = MAX(0, 1 - hp - change.min);

    if (fatal < change.length)
      sp_chances_add(start->hits[i].end->mass + (hp + change.min + fatal), change.p + fatal,
                     change.length - fatal, mass);
  }
}

/* Moves @mass at @hp along a node's steps, into the row of the next starts that begins at @row. */
static void
pass_on_steps(const SpTurns *turns, const SpStateNode *node, int hp, double mass, int row)
{
  for (int i = 0; i < node->n_steps; i++) {
    const SpStateStep *step = &node->steps[i];
    const int left = sp_turns_end_turn(turns, hp, step->bleeding);

    if (left > 0)
      step->start->mass[row + left] += mass * step->chance;
  }
}

/* Counts the turns that begin at @start with the mass waiting there. A turn that takes nothing
 * leads back to the same hit points: to this start, which sums as a series, or to another. */
static Progress
visit(Solver *self, SpStateNode *start, int hp)
{
  const bool stands_still = sp_turns_end_turn(self->turns, hp, 0) == hp;
  double repeat = 0;

  if (!sp_state_graph_can_hurt(self->graph, start) && stands_still)
    return PROGRESS_ENDLESS;
  for (int i = 0; stands_still && i < start->n_steps; i++)
    repeat += start->steps[i].start == start && start->steps[i].bleeding == 0
                  ? start->steps[i].chance
                  : 0;

  const double visits = start->mass[hp] / (1 - repeat);

  if (start->visits == 0)
    g_ptr_array_add(self->visited, start);
  start->visits += visits;
  for (int i = 0; i < start->n_steps; i++) {
    const SpStateStep *step = &start->steps[i];
    const int left = sp_turns_end_turn(self->turns, hp, step->bleeding);

    if (left <= 0)
      continue;

    double *mass = &step->start->mass[left];
    const bool was_waiting = *mass > NEGLIGIBLE;

    *mass += visits * step->chance;
    if (left == hp && !was_waiting && *mass > NEGLIGIBLE)
      g_ptr_array_add(self->waiting, step->start);
  }
  start->mass[hp] = 0;
  return sp_state_graph_spend(self->graph, 8.0 * start->n_steps) ? PROGRESS_GOING
                                                                 : PROGRESS_TOO_BIG;
}

static Progress
solve_at(Solver *self, int hp, double *length)
{
  const GPtrArray *ends = sp_state_graph_get_ends(self->graph);
  const GPtrArray *starts = sp_state_graph_get_starts(self->graph);
  double work = 4.0 * (ends->len + starts->len);

  for (guint i = 0; i < ends->len; i++) {
    const SpStateNode *end = g_ptr_array_index(ends, i);

    if (end->mass[hp] > 0)
      pass_on_steps(self->turns, end, hp, end->mass[hp], 0);
  }

  g_ptr_array_set_size(self->waiting, 0);
  g_ptr_array_set_size(self->visited, 0);
  for (guint i = 0; i < starts->len; i++)
    if (((SpStateNode *)g_ptr_array_index(starts, i))->mass[hp] > NEGLIGIBLE)
      g_ptr_array_add(self->waiting, g_ptr_array_index(starts, i));
  for (guint i = 0; i < self->waiting->len; i++) {
    const Progress progress = visit(self, g_ptr_array_index(self->waiting, i), hp);

    if (progress != PROGRESS_GOING)
      return progress;
  }

  for (guint i = 0; i < self->visited->len; i++) {
    SpStateNode *start = g_ptr_array_index(self->visited, i);

    *length += start->visits;
    pass_on_hits(start, hp, start->visits);
    work += start->hit_work;
    start->visits = 0;
  }
  return sp_state_graph_spend(self->graph, work) ? PROGRESS_GOING : PROGRESS_TOO_BIG;
}

/* The mean length is the sum, over all states and hit points, of the mean number of turns that
 * begin there. Hit points never rise, so one pass downward finds them all, in a time that goes with
 * the hit points and not with the turns. */
static Progress
solve_mean(SpTurns *turns, double *length, GCancellable *cancellable)
{
  g_autoptr(SpStateGraph) graph = sp_state_graph_new(turns, 1);
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  g_autoptr(GPtrArray) visited = g_ptr_array_new();
  SpStateNode *first = g_ptr_array_index(sp_state_graph_get_starts(graph), 0);
  Solver solver = {turns, graph, waiting, visited};
  Progress progress = PROGRESS_GOING;
  int hp = sp_turns_get_hp(turns);

  first->mass[hp] = 1;
  for (; hp > 0 && progress == PROGRESS_GOING && !g_cancellable_is_cancelled(cancellable); hp--)
    progress = solve_at(&solver, hp, length);
  return progress;
}

/* Plays one turn from the starts' row at @from into their row at @to, and gives the mass alive. */
static Progress
step_turn(SpTurns *turns, SpStateGraph *graph, int from, int to, double *alive)
{
  const GPtrArray *starts = sp_state_graph_get_starts(graph);
  const GPtrArray *ends = sp_state_graph_get_ends(graph);
  const int full = sp_turns_get_hp(turns);

  for (guint i = 0; i < starts->len; i++) {
    SpStateNode *start = g_ptr_array_index(starts, i);
    double work = 3.0 * full;

    for (int hp = 1; hp <= full; hp++) {
      const double mass = start->mass[from + hp];

      start->mass[from + hp] = 0;
      if (mass <= NEGLIGIBLE)
        continue;
      sp_state_graph_explore(graph, start);
      pass_on_hits(start, hp, mass);
      pass_on_steps(turns, start, hp, mass, to);
      work += start->hit_work;
    }
    if (!sp_state_graph_spend(graph, work))
      return PROGRESS_TOO_BIG;
  }
  for (guint i = 0; i < ends->len; i++) {
    SpStateNode *end = g_ptr_array_index(ends, i);

    for (int hp = 1; hp <= full; hp++) {
      if (end->mass[hp] > 0)
        pass_on_steps(turns, end, hp, end->mass[hp], to);
      end->mass[hp] = 0;
    }
    if (!sp_state_graph_spend(graph, 3.0 * full))
      return PROGRESS_TOO_BIG;
  }

  *alive = 0;
  for (guint i = 0; i < starts->len; i++)
    *alive += sp_dist_mass((SpDist){0, full + 1, ((SpStateNode *)starts->pdata[i])->mass + to});
  return PROGRESS_GOING;
}

static GArray *
solve_curve(SpTurns *turns, int max_attacks, GCancellable *cancellable)
{
  g_autoptr(SpStateGraph) graph = sp_state_graph_new(turns, 2);
  g_autoptr(GArray) curve = g_array_new(FALSE, FALSE, sizeof(double));
  SpStateNode *first = g_ptr_array_index(sp_state_graph_get_starts(graph), 0);
  const int row = sp_turns_get_hp(turns) + 1;
  double dead = 0;

  first->mass[row - 1] = 1;
  for (int turn = 0;
       turn < max_attacks && dead < ALL_BUT_CERTAIN && !g_cancellable_is_cancelled(cancellable);
       turn++) {
    double alive = 0;

    if (step_turn(turns, graph, turn % 2 * row, (turn + 1) % 2 * row, &alive) != PROGRESS_GOING)
      return NULL;
    /* Rounding alone must not show as a chance of death. */
    dead = 1 - alive < 1e-9 ? 0 : CLAMP(1 - alive, dead, 1);
    g_array_append_val(curve, dead);
  }
  return g_steal_pointer(&curve);
}

SpFightLength
sp_fight_length(const SpHero *hero, const SpFormStatus *status, int n_fights,
                GCancellable *cancellable)
{
  g_autoptr(SpTurns) turns = sp_turns_new(hero, status, EXACT_WORK / n_fights);
  double length = 0;

  switch (solve_mean(turns, &length, cancellable)) {
  case PROGRESS_GOING:
    return (SpFightLength){length};
  case PROGRESS_ENDLESS:
    return (SpFightLength){INFINITY};
  case PROGRESS_TOO_BIG:
    break;
  }

  g_autoptr(GArray) lengths =
      sp_sampler_play(turns, G_MAXINT, SAMPLED_WORK / n_fights, cancellable);

  return (SpFightLength){sp_sampler_mean(lengths), true};
}

GArray *
sp_fight_curve(const SpHero *hero, const SpFormStatus *status, int max_attacks, bool *approximate,
               GCancellable *cancellable)
{
  g_autoptr(SpTurns) turns = sp_turns_new(hero, status, EXACT_WORK / 2);
  GArray *curve = solve_curve(turns, max_attacks, cancellable);

  if (approximate)
    *approximate = !curve;
  if (curve)
    return curve;

  g_autoptr(GArray) lengths = sp_sampler_play(turns, max_attacks, SAMPLED_WORK / 2, cancellable);

  return sp_sampler_curve(lengths, max_attacks);
}
