/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/document/sp-work.h"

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

static void
run_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  gpointer result;

  if (g_task_return_error_if_cancelled(task))
    return;
  result = job->work->run(job->input, cancellable);
  g_task_return_pointer(task, result, result ? job->work->free_result : NULL);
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

void
sp_work_start(GCancellable **slot, const SpWork *work, gpointer owner, gpointer input)
{
  g_return_if_fail(slot && work);

  Job *job = g_new(Job, 1);
  g_autoptr(GTask) task = NULL;

  *job = (Job){work, slot, owner, input};
  sp_work_cancel(slot);
  *slot = g_cancellable_new();
  task = g_task_new(NULL, *slot, task_finished_cb, job);
  g_task_set_task_data(task, job, free_job);
  g_task_run_in_thread(task, run_in_thread);
}

void
sp_work_cancel(GCancellable **slot)
{
  g_cancellable_cancel(*slot);
  g_clear_object(slot);
}
