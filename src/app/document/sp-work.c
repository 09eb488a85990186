/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/document/sp-work.h"

#include <gdk/gdk.h>
#include <stdbool.h>
#include <sys/resource.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
  /* More than the kinds of work that one page runs at once. */
  WORKERS = 6,
  WORKER_NICENESS = 10,
  /* Work that took this long has used memory enough to be worth giving back. After less, the next
   * frame would only have to fault its own in again. */
  LONG_WORK_MICROSECONDS = 250000,
};

typedef struct {
  const SpWork *work;
  GCancellable **slot;
  gpointer owner;
  gpointer input;
} Job;

static void
free_job(gpointer data)
{
  Job *job = data;

  job->work->free_input(job->input);
  g_free(job);
}

/* Workers fill every core, and must not hold up a frame. Only on Linux is it a thread's own. */
static void
give_way_to_main_thread(void)
{
#ifdef __linux__
  static _Thread_local bool has_given_way;

  if (!has_given_way)
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + WORKER_NICENESS);
  has_given_way = true;
#endif
}

void
sp_work_give_back_memory(void)
{
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

static void
run_in_thread(gpointer data, gpointer unused G_GNUC_UNUSED)
{
  g_autoptr(GTask) task = data;
  const Job *job = g_task_get_task_data(task);
  const gint64 start = g_get_monotonic_time();
  gpointer result;

  give_way_to_main_thread();
  if (g_task_return_error_if_cancelled(task))
    return;
  result = job->work->run(job->input, g_task_get_cancellable(task));
  g_task_return_pointer(task, result, result ? job->work->free_result : NULL);
  if (g_get_monotonic_time() - start > LONG_WORK_MICROSECONDS)
    sp_work_give_back_memory();
}

/* Its threads are its own, since GLib's shared ones would keep the low priority. */
static GThreadPool *
get_pool(void)
{
  static GThreadPool *pool;

  if (!pool)
    pool = g_thread_pool_new(run_in_thread, NULL, WORKERS, TRUE, NULL);
  return pool;
}

static void
task_finished_cb(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  const Job *job = data;

  /* The owner may be gone. */
  if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    return;
  g_clear_object(job->slot);
  job->work->done(job->owner, g_task_propagate_pointer(G_TASK(result), NULL));
}

static gboolean
hand_to_worker(gpointer task)
{
  g_thread_pool_push(get_pool(), task, NULL);
  return G_SOURCE_REMOVE;
}

void
sp_work_start(GCancellable **slot, const SpWork *work, gpointer owner, gpointer input)
{
  g_return_if_fail(slot && work);

  Job *job = g_new(Job, 1);
  GTask *task;

  *job = (Job){work, slot, owner, input};
  sp_work_cancel(slot);
  *slot = g_cancellable_new();
  task = g_task_new(NULL, *slot, task_finished_cb, job);
  g_task_set_task_data(task, job, free_job);
  /* The edit that asked for it has a frame due, which is drawn first and has the cores to itself.
   */
  g_idle_add_full(GDK_PRIORITY_REDRAW, hand_to_worker, task, NULL);
}

void
sp_work_cancel(GCancellable **slot)
{
  g_cancellable_cancel(*slot);
  g_clear_object(slot);
}
