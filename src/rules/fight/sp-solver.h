/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-form-status.h"

#include <gio/gio.h>

/* Whole fights, exact where the states allow and sampled where they do not. */

typedef struct {
  /* INFINITY where the target may never die. */
  double mean;
  bool approximate;
} SpFightLength;

/* It shares one bound on work with @n_fights fights in all. The result means nothing if cancelled.
 */
SpFightLength sp_fight_length(const SpHero *hero, const SpFormStatus *status, int n_fights,
                              GCancellable *cancellable);

/* The chance that the target is dead after each attack: an array of double. */
GArray *sp_fight_curve(const SpHero *hero, const SpFormStatus *status, int max_attacks,
                       bool *approximate, GCancellable *cancellable);
