/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-optimizer.h"

/* The optimizer's check: every combination, each through the whole rules, with no pruning. */

/* The combinations of gear that sp_assert_optimal() would try. */
double sp_count_combinations(const SpBuildFile *file, const SpOptimizerOptions *options);

/* Fails unless the optimizer's outfit for each form is allowed, as good as the best combination,
 * and free of needless changes. Returns how many outfits there were. */
guint sp_assert_optimal(const SpBuildFile *file, const SpOptimizerOptions *options);
