/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

/* Work off the main thread, of which only the latest counts. */
typedef struct {
  /* On a worker thread. It may return NULL once @cancellable is cancelled. */
  gpointer (*run)(gconstpointer input, GCancellable *cancellable);
  /* On the main thread, unless the work was cancelled. It takes @result. */
  void (*done)(gpointer owner, gpointer result);
  /* Both may be called on any thread. */
  GDestroyNotify free_input;
  GDestroyNotify free_result;
} SpWork;

/* Cancels the work in @slot and starts this in its place, taking @input. @slot is a field of
 * @owner, and is NULL whenever nothing runs. @owner is not kept alive: it must call
 * sp_work_cancel() when it is disposed. @work must be static. */
void sp_work_start(GCancellable **slot, const SpWork *work, gpointer owner, gpointer input);

/* Does nothing if @slot is NULL. The work's done() is never called after this. */
void sp_work_cancel(GCancellable **slot);

/* Returns freed memory to the system. Otherwise each worker keeps as much as its largest job took.
 */
void sp_work_give_back_memory(void);
