/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-bout.h"

/* A fight as a Markov chain on the target's marks, explored only as far as it is asked for.
 * A turn runs from a start, through the attack command, to an end, and on to the next start. */
typedef struct SpChain SpChain;
typedef struct SpChainNode SpChainNode;

/* A command that takes at least one hit point. */
typedef struct {
  SpChainNode *end;
  /* In the target's hit points, so negative. */
  SpDist change;
} SpChainHit;

/* The way to the next start: from an end, or from a start whose command took nothing. */
typedef struct {
  SpChainNode *start;
  double chance;
  int bleeding;
} SpChainStep;

struct SpChainNode {
  SpMarks marks;
  bool is_start;
  bool explored;
  SpChainHit *hits;
  int n_hits;
  SpChainStep *steps;
  int n_steps;
  /* The multiplications that passing on its hits takes. */
  int hit_work;
  /* For the solver: rows of chances by hit points left, and a sum of its own. */
  double *mass;
  double visits;
};

/* Each node gets @rows rows of hit points from 0 to the target's. */
SpChain *sp_chain_new(SpBout *bout, int rows);
void sp_chain_free(SpChain *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpChain, sp_chain_free)

/* Of SpChainNode. They grow as nodes are explored; the first start is the fight's. */
const GPtrArray *sp_chain_get_starts(const SpChain *self);
const GPtrArray *sp_chain_get_ends(const SpChain *self);

/* Fills in a start's hits and steps, if that is not done. */
void sp_chain_explore(SpChain *self, SpChainNode *start);

/* Whether any run of turns from @start takes hit points. */
bool sp_chain_can_hurt(SpChain *self, SpChainNode *start);

/* Counts a solver's multiplications. False once the fight has passed a bound on exact work. */
bool sp_chain_spend(SpChain *self, double work);
