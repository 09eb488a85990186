/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-strike-loss.h"

static int
with_reducible_extras(int base, const void *on_hit)
{
  return base + sp_extra_of_base(&((const SpOnHit *)on_hit)->reducible, base);
}

static SpDist
further_strike(const SpHitTree *tree, bool cancelled)
{
  const SpBlow *blow = tree->blow;
  const SpDist base = sp_tree_roll(tree, blow->base);
  const SpOnHits ways = sp_strike_ways(tree);
  SpDist loss = {0};

  for (int i = 0; i < ways.length && !sp_arena_is_spent(tree->arena); i++) {
    const SpOnHit *on_hit = &ways.items[i];
    const SpDist sum = sp_strike_add_base(tree, sp_dist_constant(0), base, on_hit);

    loss = sp_dist_accumulate(
        tree->arena, loss,
        sp_strike_loss(tree, sum, base, on_hit, sp_tree_roll(tree, blow->dr[1][cancelled])),
        on_hit->chance);
  }
  return sp_tree_roll(tree, loss);
}

SpDist
sp_strike_add_base(const SpHitTree *tree, SpDist sum, SpDist base, const SpOnHit *on_hit)
{
  SpArena *arena = tree->arena;

  sum = sp_tree_add_roll(tree, sum, on_hit->reducible.dice);
  if (on_hit->unreducible.n_shares > 0)
    return sum;
  if (on_hit->reducible.n_shares > 0)
    base = sp_dist_map(arena, base, with_reducible_extras, on_hit);
  return sp_dist_add(arena, sum, base);
}

SpDist
sp_strike_loss(const SpHitTree *tree, SpDist sum, SpDist base, const SpOnHit *on_hit, SpDist dr)
{
  SpArena *arena = tree->arena;
  const SpReduction *reduction = &tree->blow->reduction;
  const bool scales = sp_reduction_scales_extras(reduction);
  const SpDist dice = sp_tree_roll(tree, on_hit->unreducible.dice);
  SpDist loss = {0};

  if (on_hit->unreducible.n_shares == 0)
    loss = sp_reduction_apply(arena, reduction, sum, dr, on_hit->pointed);
  for (int rolled = base.min;
       on_hit->unreducible.n_shares > 0 && rolled <= sp_dist_max(base) && !sp_arena_is_spent(arena);
       rolled++) {
    const SpDist reused = sp_dist_shift(scales ? dice : sp_dist_constant(0),
                                        sp_extra_of_base(&on_hit->unreducible, rolled));
    const SpDist reduced = sp_reduction_apply(
        arena, reduction, sp_dist_shift(sum, with_reducible_extras(rolled, on_hit)), dr,
        on_hit->pointed);

    loss = sp_dist_accumulate(
        arena, loss,
        sp_dist_add(arena, reduced, sp_reduction_scale_extras(arena, reduction, reused)),
        sp_dist_chance(base, rolled));
  }
  if (!scales || on_hit->unreducible.n_shares == 0)
    loss = sp_dist_add(arena, loss, sp_reduction_scale_extras(arena, reduction, dice));
  loss = sp_tree_add_roll(tree, sp_tree_add_roll(tree, loss, on_hit->apart), tree->blow->unreduced);
  /* A power of a weapon with a minus can take away, but no strike heals. */
  return sp_dist_clamp(arena, loss, 0, G_MAXINT);
}

SpOnHits
sp_strike_ways(const SpHitTree *tree)
{
  const SpOnHits ways = tree->on_hit->ways;

  if (!tree->rand || ways.length == 1)
    return ways;

  SpOnHit *way = sp_arena_new(tree->arena, SpOnHit, 1);
  double left = g_rand_double(tree->rand);
  int i = 0;

  for (; i < ways.length - 1 && left >= ways.items[i].chance; i++)
    left -= ways.items[i].chance;
  *way = ways.items[i];
  way->chance = 1;
  return (SpOnHits){way, 1};
}

SpDist
sp_strike_further_loss(const SpHitTree *tree, bool cancelled)
{
  if (sp_tree_count_strikes(tree) == 1 || !sp_context_counts(&tree->blow->context, SP_STEP_STRIKES))
    return sp_dist_constant(0);

  const SpDist one = further_strike(tree, cancelled);
  SpDist all = one;

  for (int i = 2; i < sp_tree_count_strikes(tree); i++)
    all = sp_dist_add(tree->arena, all, tree->rand ? further_strike(tree, cancelled) : one);
  return all;
}
