/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-file.h"

#include "base/sp-error.h"
#include "base/sp-replace.h"
#include "base/sp-text.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  CHUNK_SIZE = 16 * 1024,
};

/* GLib words its errors "Failed to do this to that path: cause", at times of a temporary file. */
static void
keep_only_cause(GError **error)
{
  const char *colon = error && *error ? g_strrstr((*error)->message, ": ") : NULL;

  if (colon) {
    char *cause = sp_text_printable(colon + strlen(": "));

    g_free((*error)->message);
    (*error)->message = cause;
  }
}

static char *
query_etag(GFile *file)
{
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE))
              : NULL;
}

static GBytes *
read_stream(GInputStream *stream, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr(GString) bytes = g_string_new(NULL);
  char chunk[CHUNK_SIZE];
  gssize length;

  while ((length = g_input_stream_read(stream, chunk, sizeof chunk, cancellable, error)) > 0) {
    if (bytes->len + length > limit) {
      sp_error_set_too_large(error, limit);
      return NULL;
    }
    g_string_append_len(bytes, chunk, length);
  }
  if (length < 0) {
    keep_only_cause(error);
    return NULL;
  }
  return g_string_free_to_bytes(g_steal_pointer(&bytes));
}

GBytes *
sp_file_read(GFile *file, gsize limit, char **etag, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail(G_IS_FILE(file), NULL);

  /* Taken first, so that a change during the read shows at the next save. */
  g_autofree char *tag = etag ? query_etag(file) : NULL;
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
  GBytes *bytes;

  if (!stream) {
    keep_only_cause(error);
    return NULL;
  }
  bytes = read_stream(G_INPUT_STREAM(stream), limit, cancellable, error);
  if (bytes && etag)
    *etag = g_steal_pointer(&tag);
  return bytes;
}

bool
sp_file_write(GFile *file, const void *data, gsize length, const char *etag, char **new_etag,
              GError **error)
{
  g_return_val_if_fail(G_IS_FILE(file) && data != NULL, false);

  g_autofree char *present_etag = etag ? query_etag(file) : NULL;
  bool written;

  if (present_etag && !g_str_equal(etag, present_etag)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                        _("it has changed since it was opened"));
    return false;
  }
  if (g_file_is_native(file)) {
    written = sp_replace_contents(g_file_peek_path(file), data, length, error);
  } else {
    written = g_file_replace_contents(file, data, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                      NULL, error);
    keep_only_cause(error);
  }
  if (written && new_etag)
    *new_etag = query_etag(file);
  return written;
}

char *
sp_file_dup_name(GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);

  return sp_text_printable(name ? name : "");
}

void
sp_file_prefix_error(GError **error, GFile *file)
{
  g_autofree char *name = sp_file_dup_name(file);

  g_prefix_error(error, "%s: ", name);
}
