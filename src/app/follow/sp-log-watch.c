/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/follow/sp-log-watch.h"

#include "app/document/sp-work.h"
#include "import/terminal/sp-log-tail.h"

#include <stdlib.h>

enum {
  /* The monitor tells of a busy file no more often than this. */
  RATE_LIMIT_MS = 80,
  PROGRESS_INTERVAL_MS = 300,
};

/* What the worker thread uses. It is counted, since a cancelled reading may outlive the watch. */
typedef struct {
  SpLogTail *tail;
  /* Atomic. */
  int thousandths;
} Shared;

typedef struct {
  SpSeen *seen;
  SpImport *evidence;
  GError *error;
} Reading;

struct _SpLogWatch {
  GObject parent_instance;

  Shared *shared;
  GFileMonitor *monitor;
  GCancellable *work;
  /* The file changed while it was being read. */
  bool is_behind;
  guint progress_source;
  double progress;
  Reading *last;
};

G_DEFINE_FINAL_TYPE(SpLogWatch, sp_log_watch, G_TYPE_OBJECT)

static guint read_signal;
static guint progress_signal;

static void start_reading(SpLogWatch *self);

static void
clear_shared(gpointer shared)
{
  sp_log_tail_free(((Shared *)shared)->tail);
}

static void
release_shared(gpointer shared)
{
  g_atomic_rc_box_release_full(shared, clear_shared);
}

static void
free_reading(gpointer data)
{
  Reading *reading = data;

  g_clear_pointer(&reading->seen, sp_seen_free);
  g_clear_pointer(&reading->evidence, sp_import_free);
  g_clear_error(&reading->error);
  g_free(reading);
}

static void
note_progress(guint64 thousandths, gpointer shared)
{
  g_atomic_int_set(&((Shared *)shared)->thousandths, (int)thousandths);
}

static gpointer
read_log(gconstpointer input, GCancellable *cancellable)
{
  Shared *shared = (Shared *)input;
  Reading *reading = g_new0(Reading, 1);

  sp_log_tail_read(shared->tail, note_progress, shared, cancellable, &reading->error);
  reading->seen = sp_seen_copy(sp_log_tail_get_seen(shared->tail));
  reading->evidence = sp_import_merge(reading->seen, NULL, NULL, NULL);
  return reading;
}

static void
take_reading(gpointer owner, gpointer reading)
{
  SpLogWatch *self = owner;

  g_clear_handle_id(&self->progress_source, g_source_remove);
  g_clear_pointer(&self->last, free_reading);
  self->last = reading;
  self->progress = -1;
  if (self->is_behind)
    start_reading(self);
  g_signal_emit(self, read_signal, 0);
}

static gboolean
progress_due_cb(gpointer data)
{
  SpLogWatch *self = data;
  int thousandths = g_atomic_int_get(&self->shared->thousandths);

  /* A short reading that is only waiting for the rest of a screen is not worth a word. */
  if (thousandths < 1000 || self->progress >= 0) {
    self->progress = thousandths / 1000.0;
    g_signal_emit(self, progress_signal, 0);
  }
  return G_SOURCE_CONTINUE;
}

static void
start_reading(SpLogWatch *self)
{
  static const SpWork work = {read_log, take_reading, release_shared, free_reading};

  self->is_behind = self->work != NULL;
  if (self->is_behind)
    return;
  self->progress_source = g_timeout_add(PROGRESS_INTERVAL_MS, progress_due_cb, self);
  sp_work_start(&self->work, &work, self, g_atomic_rc_box_acquire(self->shared));
}

static void
sp_log_watch_dispose(GObject *object)
{
  SpLogWatch *self = SP_LOG_WATCH(object);

  sp_work_cancel(&self->work);
  g_clear_handle_id(&self->progress_source, g_source_remove);
  if (self->monitor)
    g_file_monitor_cancel(self->monitor);
  g_clear_object(&self->monitor);
  g_clear_pointer(&self->shared, release_shared);
  g_clear_pointer(&self->last, free_reading);

  G_OBJECT_CLASS(sp_log_watch_parent_class)->dispose(object);
}

static void
sp_log_watch_class_init(SpLogWatchClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sp_log_watch_dispose;

  read_signal = g_signal_new("read", SP_TYPE_LOG_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 0);
  progress_signal = g_signal_new("progress", SP_TYPE_LOG_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sp_log_watch_init(SpLogWatch *self)
{
  self->shared = g_atomic_rc_box_new0(Shared);
  self->last = g_new0(Reading, 1);
  self->progress = -1;
}

SpLogWatch *
sp_log_watch_new(const char *path)
{
  g_autofree char *resolved = NULL;
  g_autoptr(GFile) file = NULL;
  SpLogWatch *self;

  g_return_val_if_fail(path, NULL);

  /* The monitor of a link would not hear of writes to its target. */
  resolved = realpath(path, NULL);
  file = g_file_new_for_path(resolved ? resolved : path);
  self = g_object_new(SP_TYPE_LOG_WATCH, NULL);
  self->shared->tail = sp_log_tail_new(g_file_peek_path(file));
  self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, &self->last->error);
  if (!self->monitor)
    return self;
  g_file_monitor_set_rate_limit(self->monitor, RATE_LIMIT_MS);
  g_signal_connect_object(self->monitor, "changed", G_CALLBACK(start_reading), self,
                          G_CONNECT_SWAPPED);
  start_reading(self);
  return self;
}

const SpSeen *
sp_log_watch_get_seen(SpLogWatch *self)
{
  return self->last->seen;
}

const SpImport *
sp_log_watch_get_evidence(SpLogWatch *self)
{
  return self->last->evidence;
}

const GError *
sp_log_watch_get_error(SpLogWatch *self)
{
  return self->last->error;
}

double
sp_log_watch_get_progress(SpLogWatch *self)
{
  return self->progress;
}
