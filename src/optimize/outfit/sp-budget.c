/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-budget.h"

#include "base/sp-parallel.h"

#define WHOLE 1e6

typedef struct {
  const SpBudget *budget;
  guint count;
  void (*func)(guint number, gpointer data);
  gpointer data;
  gint done;
} Spread;

static bool
work(guint number, gpointer data)
{
  Spread *self = data;

  if (sp_budget_is_spent(self->budget))
    return false;
  self->func(number, self->data);
  sp_budget_report(self->budget, (g_atomic_int_add(&self->done, 1) + 1.0) / self->count);
  return true;
}

double
sp_optimizer_progress_get_fraction(SpOptimizerProgress *self)
{
  return g_atomic_int_get(&self->done) / WHOLE;
}

SpBudget
sp_budget_new(double seconds, SpOptimizerProgress *progress, GCancellable *cancellable)
{
  const gint64 now = g_get_monotonic_time();

  return (SpBudget){
      cancellable, progress, 0,
      1,           now,      seconds > 0 ? now + (gint64)(seconds * G_USEC_PER_SEC) : G_MAXINT64};
}

SpBudget
sp_budget_part(const SpBudget *self, double from, double to)
{
  SpBudget part = *self;

  part.from = self->from + from * (self->to - self->from);
  part.to = self->from + to * (self->to - self->from);
  if (self->deadline < G_MAXINT64) {
    part.start = self->start + (gint64)(from * (double)(self->deadline - self->start));
    part.deadline = self->start + (gint64)(to * (double)(self->deadline - self->start));
  }
  return part;
}

bool
sp_budget_is_spent(const SpBudget *self)
{
  return g_cancellable_is_cancelled(self->cancellable) ||
         (self->deadline < G_MAXINT64 && g_get_monotonic_time() > self->deadline);
}

void
sp_budget_report(const SpBudget *self, double fraction)
{
  const int done = (int)(WHOLE * (self->from + fraction * (self->to - self->from)));
  int before;

  while (self->progress && (before = g_atomic_int_get(&self->progress->done)) < done &&
         !g_atomic_int_compare_and_exchange(&self->progress->done, before, done))
    ;
}

bool
sp_budget_spread(const SpBudget *self, guint count, void (*func)(guint number, gpointer data),
                 gpointer data)
{
  Spread spread = {self, count, func, data};

  sp_parallel_for(count, G_MAXUINT, work, &spread);
  return (guint)spread.done == count;
}
