/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* What every benchmark shares. Each figure is printed on a line beside its target, and a missed
 * target is only marked: a busy machine must not fail a run.
 *
 *   g_autoptr(SpTimings) timings = sp_timings_new();
 *
 *   for (int i = 0; i < 1000; i++) {
 *     sp_timings_start(timings);
 *     work();
 *     sp_timings_stop(timings);
 *   }
 *   sp_timings_print(timings, "work", (SpTimeTargets){.median = 1 * SP_MS, .p99 = 20 * SP_MS});
 */
typedef struct SpTimings SpTimings;

/* Times are in seconds. */
#define SP_MS 1e-3
#define SP_US 1e-6

#define SP_NO_TARGET 0.0

/* Upper limits. Those left out are not checked. */
typedef struct {
  double median;
  double p99;
  double worst;
} SpTimeTargets;

SpTimings *sp_timings_new(void);
void sp_timings_free(SpTimings *self);

void sp_timings_start(SpTimings *self);
void sp_timings_stop(SpTimings *self);

/* Adds a time measured some other way, such as one call's share of a batch. */
void sp_timings_add(SpTimings *self, double seconds);

/* The time that @percent of the runs do not exceed. There must be at least one run. */
double sp_timings_percentile(SpTimings *self, double percent);

void sp_timings_print(SpTimings *self, const char *name, SpTimeTargets targets);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpTimings, sp_timings_free)

/* The monotonic clock, to the nanosecond. */
double sp_bench_now(void);

/* This process's resident memory, now and at its highest. */
double sp_bench_resident_mb(void);
double sp_bench_peak_mb(void);

/* Prints any other figure, such as memory or a ratio. @limit may be SP_NO_TARGET. */
void sp_bench_print_figure(const char *name, double value, const char *unit, double limit);
