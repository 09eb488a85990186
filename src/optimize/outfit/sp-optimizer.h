/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-outfit.h"

#include <gio/gio.h>

/* Written by a run, and read from any thread. Start it at zero. */
typedef struct {
  gint done;
  gint total;
} SpOptimizerProgress;

double sp_optimizer_progress_get_fraction(SpOptimizerProgress *self);

/* The best legal SpOutfit for each form that can be in effect, and the best with none in effect.
 * The best of all comes first; there are none if nothing meets the requirements. Of equal outfits
 * it gives one that changes nothing needlessly.
 *
 * It blocks while worker threads search. @progress may be NULL. NULL only if cancelled. */
GArray *sp_optimizer_run(const SpBuildFile *file, const SpOptimizerOptions *options,
                         SpOptimizerProgress *progress, GCancellable *cancellable);
