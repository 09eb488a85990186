/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-hit-tree.h"

/* The last stages of a hit, which change no damage: what else it leaves on the target. */

/* Splits @branch on confusion, blinding and openings, and then ends each part as sp_hit_end() does.
 */
void sp_hit_leave_marks(SpHitTree *tree, SpHitBranch branch, double mean_loss);

/* Splits @branch on staggering, and adds the halves to the tree's result. */
void sp_hit_end(SpHitTree *tree, SpHitBranch branch, double mean_loss);

/* Stuns the target, and pushes it back a square if it can be moved. */
void sp_hit_stun_and_push(const SpBlowContext *context, SpOutcome *outcome);
