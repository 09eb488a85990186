/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-hit-tree.h"

/* What the strikes of a hit take from the target, once its damage is known. */

/* The ways that the powers can turn out, or in a draw one of them, with chance 1. */
SpOnHits sp_strike_ways(const SpHitTree *tree);

/* @sum with the reducible extras of @on_hit and with @base. Where unreducible extras go by the same
 * roll of @base, that is left for sp_strike_loss() to add. */
SpDist sp_strike_add_base(const SpHitTree *tree, SpDist sum, SpDist base, const SpOnHit *on_hit);

/* The loss to one strike: what @dr and the target's body leave of @sum, and all that nothing
 * reduces. */
SpDist sp_strike_loss(const SpHitTree *tree, SpDist sum, SpDist base, const SpOnHit *on_hit,
                      SpDist dr);

/* The loss to all strikes but the first, on a target that is @cancelled or not. */
SpDist sp_strike_further_loss(const SpHitTree *tree, bool cancelled);
