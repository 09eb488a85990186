/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/seen/sp-seen.h"

#include <gio/gio.h>

enum {
  /* A dumplog, or pasted screens. */
  SP_IMPORT_MAX_BYTES = 8 * 1024 * 1024,
  SP_IMPORT_MAX_LINES = 50000,
  /* A recording as it is stored, and once it is unpacked. */
  SP_RECORDING_MAX_BYTES = 256 * 1024 * 1024,
  SP_RECORDING_MAX_UNPACKED = 512 * 1024 * 1024,
};

/* Told how many bytes of the stream have been read, on the thread that reads it. */
typedef void (*SpImportProgressFunc)(guint64 n_read, gpointer data);

/* Reads a dumplog, pasted screens, a ttyrec or a terminal's raw log, any of them gzipped, and tells
 * them apart by their content. A recording is never held whole. @progress may be NULL. NULL, with
 * the cause, for a stream that cannot be read or is past a limit. Safe on any thread. */
SpSeen *sp_import_read_stream(GInputStream *stream, SpImportProgressFunc progress, gpointer data,
                              GCancellable *cancellable, GError **error);

/* Whether a file that begins with @bytes is compressed, by any program. */
bool sp_import_is_packed(const char *bytes, gsize length);

/* Whether a file that begins with @bytes is packed or is a recording, and so is no build. */
bool sp_import_is_recording(const char *bytes, gsize length);
