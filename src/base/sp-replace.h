/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Gives the local file at @path new contents, or makes it. Its owner, group, mode, access list and
 * links all stay. On failure the old contents are whole, and the error gives the cause alone. */
bool sp_replace_contents(const char *path, const void *data, gsize length, GError **error);
