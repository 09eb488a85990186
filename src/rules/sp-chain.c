/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/sp-chain.h"

/* Past any of these a fight is sampled. They keep an exact one under about a second and 128 MB. */
#define MAX_NODES 40000
#define MAX_CELLS 16e6
#define MAX_WORK 1e9

struct SpChain {
  SpBout *bout;
  gsize cells_per_node;
  /* Each from marks to a node, and the same nodes in the order found; starts last. */
  GHashTable *by_marks[2];
  GPtrArray *nodes[2];
  double work;
  SpArena arena;
};

static void
free_mass(gpointer node)
{
  g_free(((SpChainNode *)node)->mass);
}

static SpChainNode *
find_node(SpChain *self, SpMarks marks, bool is_start)
{
  SpChainNode *node = g_hash_table_lookup(self->by_marks[is_start], &marks);

  if (!node) {
    node = sp_arena_new(&self->arena, SpChainNode, 1);
    *node = (SpChainNode){.marks = marks, .is_start = is_start};
    node->mass = g_new0(double, self->cells_per_node);
    g_hash_table_insert(self->by_marks[is_start], &node->marks, node);
    g_ptr_array_add(self->nodes[is_start], node);
  }
  return node;
}

static SpChainNode *
find_end(SpChain *self, SpMarks marks)
{
  SpChainNode *end = find_node(self, marks, false);
  SpRecovery recoveries[SP_MAX_RECOVERIES];

  if (end->explored)
    return end;
  end->explored = true;
  end->n_steps = sp_bout_recover(self->bout, marks, recoveries);
  end->steps = sp_arena_new(&self->arena, SpChainStep, end->n_steps);
  for (int i = 0; i < end->n_steps; i++)
    end->steps[i] = (SpChainStep){find_node(self, recoveries[i].marks, true), recoveries[i].chance,
                                  marks.bleeding};
  return end;
}

static SpOutcomes
resolve_turn(SpChain *self, SpArena *scratch, SpMarks marks)
{
  const SpTurnPlan *plan = sp_bout_plan(self->bout, marks);
  SpOutcomes all = {0};

  for (int i = 0; i < plan->length; i++) {
    const SpCommand *command = &plan->choices[i].command;
    const SpOutcomes outcomes = sp_command_resolve(scratch, command, command->length, marks,
                                                   sp_bout_resolve_blow, self->bout);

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

SpChain *
sp_chain_new(SpBout *bout, int rows)
{
  SpChain *self = g_new(SpChain, 1);

  self->bout = bout;
  self->cells_per_node = (gsize)rows * (sp_bout_get_hp(bout) + 1);
  self->work = 0;
  for (int i = 0; i < 2; i++) {
    self->by_marks[i] = g_hash_table_new(sp_marks_hash, sp_marks_equal);
    self->nodes[i] = g_ptr_array_new_with_free_func(free_mass);
  }
  sp_arena_init(&self->arena);
  find_node(self, sp_bout_get_start(bout), true);
  return self;
}

void
sp_chain_free(SpChain *self)
{
  for (int i = 0; i < 2; i++) {
    g_hash_table_unref(self->by_marks[i]);
    g_ptr_array_unref(self->nodes[i]);
  }
  sp_arena_clear(&self->arena);
  g_free(self);
}

const GPtrArray *
sp_chain_get_starts(const SpChain *self)
{
  return self->nodes[true];
}

const GPtrArray *
sp_chain_get_ends(const SpChain *self)
{
  return self->nodes[false];
}

void
sp_chain_explore(SpChain *self, SpChainNode *start)
{
  if (start->explored)
    return;

  g_auto(SpArena) scratch;

  sp_arena_init(&scratch);
  sp_bout_trim(self->bout);
  start->explored = true;

  const SpOutcomes outcomes = resolve_turn(self, &scratch, start->marks);
  int n_idle = 0;

  for (int i = 0; i < outcomes.length; i++)
    n_idle += outcomes.items[i].loss.min <= 0;

  SpChainStep *steps = sp_arena_new(&scratch, SpChainStep, n_idle * SP_MAX_RECOVERIES);

  start->hits = sp_arena_new(&self->arena, SpChainHit, outcomes.length);

  for (int i = 0; i < outcomes.length; i++) {
    const SpDist loss = outcomes.items[i].loss;
    const SpDist harm = harmful_part(&scratch, loss, sp_bout_get_hp(self->bout));
    const double idle = sp_dist_chance(loss, 0);
    SpChainNode *end = find_end(self, outcomes.items[i].marks);

    if (harm.length > 0)
      start->hits[start->n_hits++] = (SpChainHit){end, sp_dist_negate(&self->arena, harm)};
    start->hit_work += harm.length;
    for (int j = 0; idle > 0 && j < end->n_steps; j++) {
      steps[start->n_steps] = end->steps[j];
      steps[start->n_steps++].chance *= idle;
    }
  }
  start->steps = sp_arena_new(&self->arena, SpChainStep, start->n_steps);
  for (int i = 0; i < start->n_steps; i++)
    start->steps[i] = steps[i];
  self->work += (double)sp_arena_used(&scratch);
}

bool
sp_chain_can_hurt(SpChain *self, SpChainNode *start)
{
  sp_chain_explore(self, start);
  if (start->n_hits > 0)
    return true;

  g_autoptr(GPtrArray) reached = g_ptr_array_new();

  g_ptr_array_add(reached, start);
  for (guint i = 0; i < reached->len; i++) {
    SpChainNode *node = g_ptr_array_index(reached, i);

    sp_chain_explore(self, node);
    if (node->n_hits > 0)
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
sp_chain_spend(SpChain *self, double work)
{
  const guint nodes = self->nodes[false]->len + self->nodes[true]->len;

  self->work += work;
  return nodes <= MAX_NODES && (double)nodes * (double)self->cells_per_node <= MAX_CELLS &&
         self->work + sp_bout_get_work(self->bout) <= MAX_WORK;
}
