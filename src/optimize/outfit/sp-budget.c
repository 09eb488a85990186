/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-budget.h"

#define WHOLE 1e6

typedef struct {
  const SpBudget *budget;
  guint count;
  void (*func)(guint number, gpointer data);
  gpointer data;
  gint next;
  gint done;
} Spread;

static gpointer
work(gpointer data)
{
  Spread *self = data;
  guint number;

  while (!sp_budget_is_spent(self->budget) &&
         (number = g_atomic_int_add(&self->next, 1)) < self->count) {
    self->func(number, self->data);
    sp_budget_report(self->budget, (g_atomic_int_add(&self->done, 1) + 1.0) / self->count);
  }
  return NULL;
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
  g_autoptr(GPtrArray) threads = g_ptr_array_new();
  Spread spread = {self, count, func, data};

  /* This thread works too, so a system that is short of threads only makes it slower. */
  for (guint i = 1; i < MIN(g_get_num_processors(), count); i++) {
    GThread *thread = g_thread_try_new("optimizer", work, &spread, NULL);

    if (thread)
      g_ptr_array_add(threads, thread);
  }
  work(&spread);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join(threads->pdata[i]);
  return (guint)spread.done == count;
}
