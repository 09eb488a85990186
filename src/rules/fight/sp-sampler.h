/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/fight/sp-turns.h"

#include <gio/gio.h>

/* Plays fights with a fixed seed, so that a build always gets the same answer. Gives the length of
 * each as an int, 0 for one that outlasted @max_attacks or the budget. */
GArray *sp_sampler_play(SpTurns *turns, int max_attacks, GCancellable *cancellable);

/* INFINITY if any fight did not end. */
double sp_sampler_mean(const GArray *lengths);

/* The share of fights that were over after each attack: an array of double. */
GArray *sp_sampler_curve(const GArray *lengths, int max_attacks);
