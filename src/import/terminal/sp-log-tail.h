/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/sp-import-stream.h"

/* A log that is still being written, replayed as far as it has got. It only ever reads the file,
 * and holds it open only while it does. One thread at a time. */
typedef struct SpLogTail SpLogTail;

/* The file at @path need not be there yet. */
SpLogTail *sp_log_tail_new(const char *path);

/* Frees it, with what it has seen. */
void sp_log_tail_free(SpLogTail *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpLogTail, sp_log_tail_free)

/* Replays what has been added since the last call, or the whole file if it is another or has been
 * cut back. @progress, which may be NULL, is told in thousandths how far that has come. After a
 * failure it may be called again; G_IO_ERROR_NOT_FOUND says that there is no such file now. */
bool sp_log_tail_read(SpLogTail *self, SpImportProgressFunc progress, gpointer data,
                      GCancellable *cancellable, GError **error);

/* Lends all that has been seen, in this file and in those that were there before it. */
const SpSeen *sp_log_tail_get_seen(SpLogTail *self);
