/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow.h"
#include "rules/attack/sp-hit-kinds.h"
#include "rules/attack/sp-outcomes.h"

/* For the files of the resolver alone.
 *
 * A hit is followed down a tree. Each stage splits the branch on one chance event that ties damage
 * to a mark on the target or to another roll, and hands the halves to the next stage. Whatever is
 * independent is convolved and never splits.
 *
 * To draw one hit, the same tree is walked with every distribution replaced by a draw from it
 * where it is used, and every split going one way. */

typedef struct {
  SpArena *arena;
  const SpBlow *blow;
  const SpHitKind *kind;
  const SpOnHitCases *on_hit;
  /* The loss to all strikes but the first, before and after cancelling. */
  SpDist further[2];
  SpBlowResult result;
  /* NULL unless one hit is being drawn. */
  GRand *rand;
  /* No blow follows, so what this one leaves on the target need not be told apart. */
  bool is_last;
} SpHitTree;

typedef struct {
  /* Given the kind of hit. */
  double chance;
  SpOutcome outcome;
  const SpOnHit *on_hit;
  SpDist base;
  /* The reducible damage so far. It holds the base unless the extras need that kept apart. */
  SpDist sum;
  bool open;
  bool slept;
} SpHitBranch;

/* @dist, or in a draw one value from it. */
static inline SpDist
sp_tree_roll(const SpHitTree *tree, SpDist dist)
{
  return tree->rand && dist.length > 1
             ? sp_dist_constant(sp_dist_value_at(dist, g_rand_double(tree->rand)))
             : dist;
}

/* @chance, or in a draw 1 or 0. */
static inline double
sp_tree_odds(const SpHitTree *tree, double chance)
{
  return tree->rand && chance > 0 && chance < 1 ? g_rand_double(tree->rand) < chance : chance;
}

/* @sum plus an independent roll of @dist. */
static inline SpDist
sp_tree_add_roll(const SpHitTree *tree, SpDist sum, SpDist dist)
{
  return sp_dist_add(tree->arena, sum, sp_tree_roll(tree, dist));
}

/* @sum plus a roll of @dice. */
static inline SpDist
sp_tree_add_dice(const SpHitTree *tree, SpDist sum, SpDice dice)
{
  if (!tree->rand)
    return sp_dist_add_dice(tree->arena, sum, dice);
  for (int i = 0; dice.sides > 0 && i < dice.count; i++)
    sum = sp_dist_shift(sum, g_rand_int_range(tree->rand, 1, dice.sides + 1));
  return sum;
}

/* The strikes that this kind of hit makes on the target. */
static inline int
sp_tree_count_strikes(const SpHitTree *tree)
{
  return tree->blow->context.target->tags[SP_MONSTER_TAG_WARPS] ? 1 : tree->kind->strikes;
}

/* Takes @chance out of @branch, and returns that part. */
static inline SpHitBranch
sp_tree_split(const SpHitTree *tree, SpHitBranch *branch, double chance)
{
  SpHitBranch part = *branch;

  chance = sp_tree_odds(tree, chance);

  part.chance *= chance;
  branch->chance *= 1 - chance;
  return part;
}
