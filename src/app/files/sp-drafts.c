/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-drafts.h"

#include "app/files/sp-state-folder.h"
#include "base/sp-file.h"
#include "build/sp-build-reader.h"
#include "build/sp-build-storage.h"
#include "build/sp-build-writer.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* A draft is three files: ID.json is an ordinary build, ID.origin says what file it is work on, and
 * ID.lock is held with flock(), which the system lets go of however a process ends. */

#define BUILD_ENDING ".json"
#define ORIGIN_ENDING ".origin"
#define LOCK_ENDING ".lock"
#define ORIGIN_GROUP "Origin"

struct SpDrafts {
  /* NULL until there is something to keep. */
  char *id;
  int lock;
  /* Of one thread, so that its jobs are done in order. */
  GThreadPool *writer;
  /* A GError that the writer leaves, taken with an atomic exchange. */
  gpointer failure;
  SpDraftFailedFunc failed;
  gpointer data;
};

typedef struct {
  char *build;
  char *origin;
} Job;

static char *
dup_folder(void)
{
  return sp_state_folder_dup_path("unsaved");
}

static char *
dup_path(const char *id, const char *ending)
{
  g_autofree char *folder = dup_folder();

  return g_strconcat(folder, G_DIR_SEPARATOR_S, id, ending, NULL);
}

static void
remove_part(const char *id, const char *ending)
{
  g_autofree char *path = dup_path(id, ending);

  g_unlink(path);
}

static void
remove_draft(const char *id)
{
  remove_part(id, BUILD_ENDING);
  remove_part(id, ORIGIN_ENDING);
  remove_part(id, LOCK_ENDING);
}

/* -1, with errno set, if it cannot be had. */
static int
take_lock(const char *id)
{
  g_autofree char *path = dup_path(id, LOCK_ENDING);
  int lock = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0) {
    int cause = errno;

    close(lock);
    errno = cause;
    return -1;
  }
  return lock;
}

static void
read_origin(SpDraft *self)
{
  g_autofree char *path = dup_path(self->id, ORIGIN_ENDING);
  g_autoptr(GKeyFile) origin = g_key_file_new();
  g_autofree char *uri = NULL;

  if (!g_key_file_load_from_file(origin, path, G_KEY_FILE_NONE, NULL))
    return;
  uri = g_key_file_get_string(origin, ORIGIN_GROUP, "uri", NULL);
  self->location = uri ? g_file_new_for_uri(uri) : NULL;
  self->etag = g_key_file_get_string(origin, ORIGIN_GROUP, "etag", NULL);
}

static SpDraft *
try_claim(const char *id)
{
  g_autoptr(SpDraft) self = g_new0(SpDraft, 1);
  g_autofree char *path = dup_path(id, BUILD_ENDING);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  GStatBuf status;

  self->id = g_strdup(id);
  self->lock = take_lock(id);
  if (self->lock < 0)
    return NULL;
  if (g_stat(path, &status) != 0) {
    sp_draft_discard(self);
    return NULL;
  }

  self->time = g_date_time_new_from_unix_local(status.st_mtime);
  if (!self->time)
    self->time = g_date_time_new_now_local();
  self->file = sp_build_load(file, NULL, NULL, &self->error);
  self->path = g_steal_pointer(&path);
  read_origin(self);
  return g_steal_pointer(&self);
}

SpDraft *
sp_draft_claim(void)
{
  g_autofree char *path = dup_folder();
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  SpDraft *latest = NULL;
  const char *name;

  while (folder && (name = g_dir_read_name(folder))) {
    g_autofree char *id = g_strndup(name, strcspn(name, "."));
    g_autoptr(SpDraft) draft = g_str_equal(name + strlen(id), BUILD_ENDING) ? try_claim(id) : NULL;

    if (draft && (!latest || g_date_time_compare(draft->time, latest->time) > 0)) {
      g_clear_pointer(&latest, sp_draft_free);
      latest = g_steal_pointer(&draft);
    }
  }
  return latest;
}

void
sp_draft_discard(SpDraft *self)
{
  remove_draft(self->id);
}

void
sp_draft_free(SpDraft *self)
{
  if (self->lock >= 0)
    close(self->lock);
  g_clear_pointer(&self->file, sp_build_file_free);
  g_clear_object(&self->location);
  g_clear_pointer(&self->time, g_date_time_unref);
  g_clear_error(&self->error);
  g_free(self->path);
  g_free(self->etag);
  g_free(self->id);
  g_free(self);
}

static bool
write_part(const char *id, const char *ending, const char *text, GError **error)
{
  g_autofree char *path = dup_path(id, ending);
  g_autoptr(GFile) file = g_file_new_for_path(path);

  return sp_file_write(file, text, strlen(text), NULL, NULL, error);
}

static void
report_failure(gpointer data)
{
  SpDrafts *self = data;
  g_autoptr(GError) error = g_atomic_pointer_exchange(&self->failure, NULL);

  if (error)
    self->failed(error, self->data);
}

/* Takes @error, on any thread. */
static void
fail(SpDrafts *self, GError *error)
{
  error = g_atomic_pointer_exchange(&self->failure, error);
  g_clear_error(&error);
  g_idle_add_once(report_failure, self);
}

static void
run_job(gpointer data, gpointer owner)
{
  SpDrafts *self = owner;
  g_autofree Job *job = data;
  GError *error = NULL;
  /* A draft that opens must not give way to one that does not. */
  g_autoptr(SpBuildFile) read_back = sp_build_read(job->build, -1, NULL, &error);

  if (!read_back || !write_part(self->id, ORIGIN_ENDING, job->origin, &error) ||
      !write_part(self->id, BUILD_ENDING, job->build, &error))
    fail(self, error);
  g_free(job->build);
  g_free(job->origin);
}

static bool
start_draft(SpDrafts *self)
{
  g_autofree char *folder = dup_folder();
  g_autofree char *id = g_uuid_string_random();

  self->lock = g_mkdir_with_parents(folder, 0700) == 0 ? take_lock(id) : -1;
  if (self->lock < 0) {
    int cause = errno;

    fail(self,
         g_error_new_literal(G_FILE_ERROR, g_file_error_from_errno(cause), g_strerror(cause)));
    return false;
  }
  self->id = g_steal_pointer(&id);
  return true;
}

void
sp_drafts_clear(SpDrafts *self)
{
  if (self->writer)
    g_thread_pool_free(g_steal_pointer(&self->writer), FALSE, TRUE);
  if (!self->id)
    return;
  remove_draft(self->id);
  close(self->lock);
  g_clear_pointer(&self->id, g_free);
}

SpDrafts *
sp_drafts_new(SpDraftFailedFunc failed, gpointer data)
{
  return g_memdup2(&(SpDrafts){.failed = failed, .data = data}, sizeof(SpDrafts));
}

void
sp_drafts_free(SpDrafts *self)
{
  sp_drafts_clear(self);
  while (g_idle_remove_by_data(self))
    continue;
  if (self->failure)
    g_error_free(self->failure);
  g_free(self);
}

void
sp_drafts_keep(SpDrafts *self, const SpBuildFile *file, GFile *location, const char *etag)
{
  g_autoptr(GKeyFile) origin = g_key_file_new();
  g_autofree char *uri = location ? g_file_get_uri(location) : NULL;
  Job job;

  if (!self->id && !start_draft(self))
    return;
  if (uri)
    g_key_file_set_string(origin, ORIGIN_GROUP, "uri", uri);
  if (uri && etag)
    g_key_file_set_string(origin, ORIGIN_GROUP, "etag", etag);

  job = (Job){sp_build_write(file), g_key_file_to_data(origin, NULL, NULL)};
  if (!self->writer)
    self->writer = g_thread_pool_new(run_job, self, 1, FALSE, NULL);
  g_thread_pool_push(self->writer, g_memdup2(&job, sizeof job), NULL);
}

void
sp_drafts_adopt(SpDrafts *self, SpDraft *draft)
{
  sp_drafts_clear(self);
  self->id = g_steal_pointer(&draft->id);
  self->lock = draft->lock;
  draft->lock = -1;
}
