/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/terminal/sp-log-tail.h"

#include "base/sp-error.h"
#include "import/terminal/sp-replay.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
  CHUNK_SIZE = 64 * 1024,
  /* So many bytes at each end of what was read tell whether the file still holds it. */
  SAMPLE_SIZE = 256,
  /* A screen that is still arriving is waited for, but not for long. */
  QUIET_MICROSECONDS = 30 * 1000,
  MAX_WAITS = 5,
  WHOLE = 1000,
};

struct SpLogTail {
  char *path;
  SpReplay *replay;
  ino_t inode;
  off_t offset;
  guint32 sample;
  /* The file has been read to its end once, so what it gains from now on is new. */
  bool is_live;
  /* What is wrong with this file for good; or NULL. */
  GError *fault;
};

SpLogTail *
sp_log_tail_new(const char *path)
{
  SpLogTail *self;

  g_return_val_if_fail(path, NULL);

  self = g_new0(SpLogTail, 1);
  self->path = g_strdup(path);
  self->replay = sp_replay_new();
  return self;
}

void
sp_log_tail_free(SpLogTail *self)
{
  g_clear_error(&self->fault);
  sp_replay_free(self->replay);
  g_free(self->path);
  g_free(self);
}

static bool
fail_with_errno(GError **error)
{
  int cause = errno;

  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(cause), g_strerror(cause));
  return false;
}

/* A hash of the first and last bytes before @end. */
static guint32
take_sample(int descriptor, off_t end)
{
  char bytes[2 * SAMPLE_SIZE] = {0};
  gsize size = (gsize)MIN(end, SAMPLE_SIZE);
  g_autoptr(GBytes) sample = g_bytes_new_static(bytes, sizeof bytes);

  if (pread(descriptor, bytes, size, 0) < 0 ||
      pread(descriptor, bytes + SAMPLE_SIZE, size, end - (off_t)size) < 0)
    return 0;
  return g_bytes_hash(sample);
}

static bool
feed(SpLogTail *self, const char *bytes, gsize length)
{
  gint64 now = self->is_live ? g_get_real_time() / G_USEC_PER_SEC : 0;

  if (self->offset == 0 && sp_import_is_packed(bytes, length))
    return sp_fail(&self->fault, SP_ERROR_INVALID, "%s",
                   _("it is packed, so no game is writing to it; open it instead"));
  self->offset += (off_t)length;
  return sp_replay_feed(self->replay, bytes, length, now, &self->fault);
}

static bool
read_up_to(SpLogTail *self, int descriptor, off_t end, SpImportProgressFunc progress, gpointer data,
           GCancellable *cancellable, GError **error)
{
  g_autofree char *chunk = g_malloc(CHUNK_SIZE);
  off_t start = self->offset;
  gssize length = 1;

  if (end - start > SP_RECORDING_MAX_BYTES) {
    sp_error_set_too_large(error, SP_RECORDING_MAX_BYTES);
    return false;
  }
  while (self->offset < end && length > 0 && !self->fault) {
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return false;
    length = pread(descriptor, chunk, (gsize)MIN(end - self->offset, CHUNK_SIZE), self->offset);
    if (length < 0)
      return fail_with_errno(error);
    if (feed(self, chunk, (gsize)length) && progress)
      progress((guint64)(WHOLE * (self->offset - start) / (end - start)), data);
  }
  if (self->fault)
    g_propagate_error(error, g_error_copy(self->fault));
  return !self->fault;
}

static bool
read_open_file(SpLogTail *self, int descriptor, SpImportProgressFunc progress, gpointer data,
               GCancellable *cancellable, GError **error)
{
  struct stat status;
  bool is_read = true;

  if (fstat(descriptor, &status) != 0)
    return fail_with_errno(error);
  if (!S_ISREG(status.st_mode))
    return sp_fail(error, SP_ERROR_INVALID, "%s", _("it is not an ordinary file"));

  if (status.st_ino != self->inode || status.st_size < self->offset ||
      take_sample(descriptor, self->offset) != self->sample) {
    sp_replay_start_over(self->replay);
    g_clear_error(&self->fault);
    self->inode = status.st_ino;
    self->offset = 0;
  }
  for (int i = 0; is_read && i < MAX_WAITS && (i == 0 || status.st_size > self->offset); i++) {
    is_read = read_up_to(self, descriptor, status.st_size, progress, data, cancellable, error);
    g_usleep(QUIET_MICROSECONDS);
    if (fstat(descriptor, &status) != 0)
      break;
  }
  self->sample = take_sample(descriptor, self->offset);
  return is_read;
}

bool
sp_log_tail_read(SpLogTail *self, SpImportProgressFunc progress, gpointer data,
                 GCancellable *cancellable, GError **error)
{
  int descriptor;
  bool is_read;

  g_return_val_if_fail(self, false);

  /* Opening a pipe would wait for its writer. */
  descriptor = g_open(self->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, 0);
  is_read = descriptor < 0 ? fail_with_errno(error)
                           : read_open_file(self, descriptor, progress, data, cancellable, error);
  if (descriptor >= 0)
    close(descriptor);
  sp_replay_flush(self->replay);
  self->is_live = true;
  return is_read;
}

const SpSeen *
sp_log_tail_get_seen(SpLogTail *self)
{
  g_return_val_if_fail(self, NULL);

  return sp_replay_get_seen(self->replay);
}
