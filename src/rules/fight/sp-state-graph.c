/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/fight/sp-state-graph.h"

/* Past this a fight is sampled. */
#define MAX_BYTES 48e6

struct SpStateGraph {
  SpTurns *turns;
  gsize cells_per_node;
  /* Both are indexed by is_start: the node for each SpTargetCondition, and the same nodes in the
   * order found. */
  GHashTable *by_marks[2];
  GPtrArray *nodes[2];
  SpArena arena;
};

static void
free_mass(gpointer node)
{
  g_free(((SpStateNode *)node)->mass);
}

static SpStateNode *
find_node(SpStateGraph *self, SpTargetCondition condition, bool is_start)
{
  SpStateNode *node = g_hash_table_lookup(self->by_marks[is_start], &condition);

  if (!node) {
    node = sp_arena_new(&self->arena, SpStateNode, 1);
    *node = (SpStateNode){.condition = condition, .is_start = is_start};
    node->mass = g_new0(double, self->cells_per_node);
    g_hash_table_insert(self->by_marks[is_start], &node->condition, node);
    g_ptr_array_add(self->nodes[is_start], node);
  }
  return node;
}

static SpStateNode *
find_end(SpStateGraph *self, SpTargetCondition condition)
{
  SpStateNode *end = find_node(self, condition, false);
  SpRecovery recoveries[SP_MAX_RECOVERIES];

  if (end->explored)
    return end;
  end->explored = true;
  end->n_steps = sp_turns_recover(self->turns, condition, recoveries);
  end->steps = sp_arena_new(&self->arena, SpStateStep, end->n_steps);
  for (int i = 0; i < end->n_steps; i++)
    end->steps[i] = (SpStateStep){find_node(self, recoveries[i].condition, true),
                                  recoveries[i].chance, condition.bleeding};
  return end;
}

static SpOutcomes
resolve_turn(SpStateGraph *self, SpArena *scratch, SpTargetCondition condition)
{
  const SpTurnPlan *plan = sp_turns_plan(self->turns, condition);
  SpOutcomes all = {0};

  for (int i = 0; i < plan->length; i++) {
    const SpSequence *sequence = &plan->choices[i].sequence;
    const SpOutcomes outcomes = sp_sequence_resolve(scratch, sequence, sequence->length, condition,
                                                    sp_turns_resolve_blow, self->turns);

    if (plan->length == 1)
      return outcomes;
    for (int j = 0; j < outcomes.length; j++)
      sp_outcomes_add(&all, scratch, &outcomes.items[j], plan->choices[i].chance);
  }
  return all;
}

/* The part that takes hit points. Whatever is more than the target has kills alike. */
static SpDist
harmful_part(SpArena *arena, SpDist loss, int hp)
{
  loss = sp_dist_clamp(arena, loss, G_MININT, hp);
  while (loss.length > 0 && (loss.min <= 0 || loss.p[0] <= 0))
    loss = (SpDist){loss.min + 1, loss.length - 1, loss.p + 1};
  return loss;
}

SpStateGraph *
sp_state_graph_new(SpTurns *turns, int rows)
{
  SpStateGraph *self = g_new(SpStateGraph, 1);

  self->turns = turns;
  self->cells_per_node = (gsize)rows * (sp_turns_get_hp(turns) + 1);
  for (int i = 0; i < 2; i++) {
    self->by_marks[i] = g_hash_table_new(sp_target_condition_hash, sp_target_condition_equal);
    self->nodes[i] = g_ptr_array_new_with_free_func(free_mass);
  }
  sp_arena_init(&self->arena);
  find_node(self, sp_turns_get_start(turns), true);
  return self;
}

void
sp_state_graph_free(SpStateGraph *self)
{
  for (int i = 0; i < 2; i++) {
    g_hash_table_unref(self->by_marks[i]);
    g_ptr_array_unref(self->nodes[i]);
  }
  sp_arena_clear(&self->arena);
  g_free(self);
}

const GPtrArray *
sp_state_graph_get_starts(const SpStateGraph *self)
{
  return self->nodes[true];
}

const GPtrArray *
sp_state_graph_get_ends(const SpStateGraph *self)
{
  return self->nodes[false];
}

void
sp_state_graph_explore(SpStateGraph *self, SpStateNode *start)
{
  if (start->explored)
    return;

  g_auto(SpArena) scratch;

  sp_arena_init(&scratch);
  sp_arena_limit(&scratch, sp_turns_spend(self->turns, 0));
  start->explored = true;

  const SpOutcomes outcomes = resolve_turn(self, &scratch, start->condition);
  int n_idle = 0;

  if (sp_arena_is_spent(&scratch))
    sp_turns_spend(self->turns, G_MAXDOUBLE);
  if (sp_turns_is_spent(self->turns))
    return;

  for (int i = 0; i < outcomes.length; i++)
    n_idle += outcomes.items[i].loss.min <= 0;

  SpStateStep *steps = sp_arena_new(&scratch, SpStateStep, n_idle * SP_MAX_RECOVERIES);

  start->hits = sp_arena_new(&self->arena, SpStateHit, outcomes.length);
  for (int i = 0; i < outcomes.length && sp_state_graph_spend(self, 0); i++) {
    const SpDist loss =
        sp_dist_shift(outcomes.items[i].loss, outcomes.items[i].killed ? SP_KILLED_OUTRIGHT : 0);
    const SpDist harm = harmful_part(&scratch, loss, sp_turns_get_hp(self->turns));
    const double idle = sp_dist_chance(loss, 0);
    SpStateNode *end = find_end(self, outcomes.items[i].condition);

    if (harm.length > 0)
      start->hits[start->n_hits++] = (SpStateHit){end, sp_dist_negate(&self->arena, harm)};
    start->hit_work += harm.length;
    for (int j = 0; idle > 0 && j < end->n_steps; j++) {
      steps[start->n_steps] = end->steps[j];
      steps[start->n_steps++].chance *= idle;
    }
  }
  start->steps = sp_arena_new(&self->arena, SpStateStep, start->n_steps);
  for (int i = 0; i < start->n_steps; i++)
    start->steps[i] = steps[i];
  sp_turns_spend(self->turns, scratch.work);
}

bool
sp_state_graph_can_hurt(SpStateGraph *self, SpStateNode *start)
{
  sp_state_graph_explore(self, start);
  if (start->n_hits > 0)
    return true;

  g_autoptr(GPtrArray) reached = g_ptr_array_new();

  g_ptr_array_add(reached, start);
  for (guint i = 0; i < reached->len; i++) {
    SpStateNode *node = g_ptr_array_index(reached, i);

    sp_state_graph_explore(self, node);
    /* A fight that is given up on must not pass for an endless one. */
    if (node->n_hits > 0 || !sp_state_graph_spend(self, reached->len))
      return true;
    for (int j = 0; j < node->n_steps; j++) {
      if (node->steps[j].bleeding > 0)
        return true;
      if (!g_ptr_array_find(reached, node->steps[j].start, NULL))
        g_ptr_array_add(reached, node->steps[j].start);
    }
  }
  return false;
}

bool
sp_state_graph_spend(SpStateGraph *self, double work)
{
  const double cells =
      (double)(self->nodes[false]->len + self->nodes[true]->len) * (double)self->cells_per_node;

  if (cells * sizeof(double) + (double)sp_arena_used(&self->arena) > MAX_BYTES)
    work = G_MAXDOUBLE;
  return sp_turns_spend(self->turns, work) >= 0;
}
