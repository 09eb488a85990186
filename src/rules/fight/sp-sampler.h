/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/fight/sp-turns.h"

#include <gio/gio.h>

/* Plays fights with a fixed seed, so that a build always gets the same answer, for about as long as
 * @work multiplications take. Gives the length of each as a double: INFINITY for one that outlasted
 * @max_attacks or in which the target lost nothing. */
GArray *sp_sampler_play(SpTurns *turns, int max_attacks, double work, GCancellable *cancellable);

/* The mean of those lengths. */
double sp_sampler_mean(const GArray *lengths);

/* The share of fights that were over after each attack: an array of double. */
GArray *sp_sampler_curve(const GArray *lengths, int max_attacks);
