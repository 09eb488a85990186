/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-budget.h"
#include "optimize/outfit/sp-outfit.h"

/* The best legal SpOutfit for each form that can be in effect, and the best with none in effect.
 * The best of all comes first; there are none if none is found that meets the requirements. Of
 * equal outfits it gives one that changes nothing needlessly.
 *
 * It blocks while worker threads search. @progress may be NULL. NULL only if cancelled. */
GArray *sp_optimizer_run(const SpBuildFile *file, const SpOptimizerOptions *options,
                         SpOptimizerProgress *progress, GCancellable *cancellable);
