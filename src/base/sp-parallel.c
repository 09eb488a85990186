/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-parallel.h"

typedef struct {
  guint count;
  SpParallelFunc func;
  gpointer data;
  gint next;
} Work;

static gpointer
take_numbers(gpointer data)
{
  Work *work = data;
  guint number;

  do
    number = g_atomic_int_add(&work->next, 1);
  while (number < work->count && work->func(number, work->data));
  return NULL;
}

void
sp_parallel_for(guint count, guint max_threads, SpParallelFunc func, gpointer data)
{
  g_return_if_fail(func != NULL);

  const guint n_threads = MIN(MIN(count, max_threads), g_get_num_processors());
  g_autoptr(GPtrArray) threads = g_ptr_array_new();
  Work work = {count, func, data};

  for (guint i = 1; i < n_threads; i++) {
    GThread *thread = g_thread_try_new("worker", take_numbers, &work, NULL);

    if (thread)
      g_ptr_array_add(threads, thread);
  }
  take_numbers(&work);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join(threads->pdata[i]);
}
