/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-recording.h"

#include "app/widgets/sp-compat.h"
#include "base/sp-error.h"
#include "base/sp-file.h"
#include "import/sp-import-stream.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum {
  HEAD_SIZE = 16 * 1024,
  /* Most recordings are read before the dialog would show. */
  PROGRESS_INTERVAL_MS = 200,
  KIBIBYTE = 1024,
};

/* Counted: the task and the dialog each hold it. */
typedef struct {
  SpFileHost *host;
  GFile *file;
  SpRecordingFunc done;
  GCancellable *cancellable;
  guint progress_source;
  /* A weak pointer; NULL while there is no dialog. */
  GtkWidget *bar;
  /* Atomic, since the worker sets them. */
  int kibibytes_read;
  int kibibytes;
} Job;

static void
clear_job(gpointer data)
{
  Job *job = data;

  g_clear_weak_pointer(&job->bar);
  g_object_unref(job->host);
  g_object_unref(job->file);
  g_object_unref(job->cancellable);
}

static void
note_progress(guint64 n_read, gpointer job)
{
  g_atomic_int_set(&((Job *)job)->kibibytes_read, (int)(n_read / KIBIBYTE));
}

static void
read_in_thread(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  g_autoptr(GFileInputStream) stream = g_file_read(job->file, cancellable, &error);
  g_autoptr(GFileInfo) info =
      stream ? g_file_input_stream_query_info(stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL)
             : NULL;
  goffset size = info ? g_file_info_get_size(info) : 0;
  SpSeen *seen = NULL;

  g_atomic_int_set(&job->kibibytes, (int)(MIN(size, SP_RECORDING_MAX_BYTES) / KIBIBYTE));
  if (size > SP_RECORDING_MAX_BYTES)
    sp_error_set_too_large(&error, SP_RECORDING_MAX_BYTES);
  else if (stream)
    seen = sp_import_read_stream(G_INPUT_STREAM(stream), note_progress, job, cancellable, &error);
  if (seen)
    g_task_return_pointer(task, seen, (GDestroyNotify)sp_seen_free);
  else
    g_task_return_error(task, error);
}

static void
cancel_answered_cb(guint answer G_GNUC_UNUSED, gpointer data)
{
  Job *job = data;

  g_cancellable_cancel(job->cancellable);
  g_rc_box_release_full(job, clear_job);
}

static gboolean
progress_due_cb(gpointer data)
{
  const SpAnswer cancel = {_("_Cancel"), SP_ANSWER_PLAIN};
  Job *job = data;

  if (g_cancellable_is_cancelled(job->cancellable))
    return G_SOURCE_CONTINUE;
  if (!job->bar) {
    g_autofree char *name = sp_file_dup_name(job->file);

    g_set_weak_pointer(&job->bar, gtk_progress_bar_new());
    gtk_accessible_update_property(GTK_ACCESSIBLE(job->bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Recording read so far"), -1);
    sp_compat_ask(job->host->window, _("Reading the Recording"), name, job->bar, &cancel, 1,
                  cancel_answered_cb, g_rc_box_acquire(job));
  }
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(job->bar),
                                (double)g_atomic_int_get(&job->kibibytes_read) /
                                    MAX(g_atomic_int_get(&job->kibibytes), 1));
  return G_SOURCE_CONTINUE;
}

static void
read_cb(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(SpSeen) seen = g_task_propagate_pointer(G_TASK(result), &error);
  bool is_wanted = !g_cancellable_is_cancelled(job->cancellable);
  GtkRoot *dialog = job->bar ? gtk_widget_get_root(job->bar) : NULL;

  g_clear_handle_id(&job->progress_source, g_source_remove);
  if (job->host->reading == job->cancellable)
    g_clear_object(&job->host->reading);
  if (dialog && gtk_widget_get_visible(GTK_WIDGET(dialog)))
    gtk_window_close(GTK_WINDOW(dialog));

  if (is_wanted && seen) {
    job->done(job->host, job->file, seen);
  } else if (is_wanted) {
    sp_file_prefix_error(&error, job->file);
    sp_compat_alert(job->host->window, _("Could Not Open"), error->message);
  }
  g_rc_box_release_full(job, clear_job);
}

bool
sp_recording_detect(const char *path)
{
  char head[HEAD_SIZE];
  FILE *stream = g_fopen(path, "rbe");
  gsize length = stream ? fread(head, 1, sizeof head, stream) : 0;
  GStatBuf status;

  if (stream)
    (void)fclose(stream);
  return sp_import_is_recording(head, length) ||
         (length > 0 && g_stat(path, &status) == 0 && status.st_size > SP_IMPORT_MAX_BYTES);
}

void
sp_recording_read(SpFileHost *host, GFile *file, SpRecordingFunc done)
{
  g_autoptr(GTask) task = NULL;
  Job *job;

  g_return_if_fail(SP_IS_FILE_HOST(host) && !host->reading && G_IS_FILE(file) && done);

  job = g_rc_box_new0(Job);
  *job = (Job){g_object_ref(host), g_object_ref(file), done, g_cancellable_new()};
  host->reading = g_object_ref(job->cancellable);
  job->progress_source = g_timeout_add(PROGRESS_INTERVAL_MS, progress_due_cb, job);
  task = g_task_new(NULL, job->cancellable, read_cb, job);
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, read_in_thread);
}
