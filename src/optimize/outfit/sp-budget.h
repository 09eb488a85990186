/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Written by a run, and read from any thread. Start it at zero. */
typedef struct {
  /* In parts of a million. It never falls. */
  gint done;
} SpOptimizerProgress;

/* From 0 to 1. */
double sp_optimizer_progress_get_fraction(SpOptimizerProgress *self);

/* What one step of a run may spend, on all its threads together. */
typedef struct {
  /* These two may be NULL. */
  GCancellable *cancellable;
  SpOptimizerProgress *progress;
  /* The stretch of the whole run's progress that is this step's. */
  double from;
  double to;
  /* On the monotonic clock. */
  gint64 start;
  gint64 deadline;
} SpBudget;

/* For a whole run, from now. @seconds may be 0 for no limit. */
SpBudget sp_budget_new(double seconds, SpOptimizerProgress *progress, GCancellable *cancellable);

/* The share of @self from @from to @to, in progress and in time. Time that an earlier step left
 * unused is not lost. */
SpBudget sp_budget_part(const SpBudget *self, double from, double to);

/* Whether the run is cancelled, or the step out of time. */
bool sp_budget_is_spent(const SpBudget *self);

/* Says that @fraction of the step is done. */
void sp_budget_report(const SpBudget *self, double fraction);

/* Calls @func with each number below @count, on all cores, and reports progress. It stops early
 * if the budget is spent, and then returns false. */
bool sp_budget_spread(const SpBudget *self, guint count, void (*func)(guint number, gpointer data),
                      gpointer data);
