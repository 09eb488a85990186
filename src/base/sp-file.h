/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Errors give the cause alone; sp_file_prefix_error() adds the name. */

/* Reads to the end, but refuses as soon as there are more than @limit bytes. @etag, if given, gets
 * the tag of its present state, which may be NULL. */
GBytes *sp_file_read(GFile *file, gsize limit, char **etag, GCancellable *cancellable,
                     GError **error);

/* Replaces the file, keeping its owner, its permissions and its links. On failure
 * the old one is whole. With an @etag, fails with G_IO_ERROR_WRONG_ETAG if it has changed since. */
bool sp_file_write(GFile *file, const void *data, gsize length, const char *etag, char **new_etag,
                   GError **error);

/* The last part of its name, printable. */
char *sp_file_dup_name(GFile *file);

/* Puts "name: " before the message. */
void sp_file_prefix_error(GError **error, GFile *file);
