/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/fight/sp-turns.h"

/* A fight as a Markov chain on the target's marks, explored only as far as it is asked for.
 * A turn runs from a start, through the attack command, to an end, and on to the next start. */
typedef struct SpStateGraph SpStateGraph;
typedef struct SpStateNode SpStateNode;

/* A command that takes at least one hit point. */
typedef struct {
  SpStateNode *end;
  /* In the target's hit points, so negative. */
  SpDist change;
} SpStateHit;

/* The way to the next start: from an end, or from a start whose command took nothing. */
typedef struct {
  SpStateNode *start;
  double chance;
  int bleeding;
} SpStateStep;

struct SpStateNode {
  SpTargetCondition condition;
  bool is_start;
  bool explored;
  SpStateHit *hits;
  int n_hits;
  SpStateStep *steps;
  int n_steps;
  /* The multiplications that passing on its hits takes. */
  int hit_work;
  /* For the solver: rows of chances by hit points left, and a sum of its own. */
  double *mass;
  double visits;
};

/* Each node gets @rows rows of hit points from 0 to the target's. */
SpStateGraph *sp_state_graph_new(SpTurns *turns, int rows);
void sp_state_graph_free(SpStateGraph *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpStateGraph, sp_state_graph_free)

/* Of SpStateNode. They grow as nodes are explored; the first start is the fight's. */
const GPtrArray *sp_state_graph_get_starts(const SpStateGraph *self);
const GPtrArray *sp_state_graph_get_ends(const SpStateGraph *self);

/* Fills in a start's hits and steps, if that is not done. */
void sp_state_graph_explore(SpStateGraph *self, SpStateNode *start);

/* Whether any run of turns from @start takes hit points. */
bool sp_state_graph_can_hurt(SpStateGraph *self, SpStateNode *start);

/* Counts a solver's multiplications. False once the fight has passed a bound on exact work. */
bool sp_state_graph_spend(SpStateGraph *self, double work);
