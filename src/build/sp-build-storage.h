/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"

#include <gio/gio.h>

/* Errors start with the file's name. @etag and @new_etag are as in base/sp-file.h, @warnings as in
 * base/sp-warnings.h, and each may be NULL. */

/* Reads a build file, within the limits of base/sp-json-reader.h. */
SpBuildFile *sp_build_load(GFile *location, char **etag, GPtrArray *warnings, GError **error);

/* Saves the standard form atomically. Fails with G_IO_ERROR_WRONG_ETAG if the file has changed
 * since @etag; pass NULL to overwrite it anyway. */
bool sp_build_save(const SpBuildFile *file, GFile *location, const char *etag, char **new_etag,
                   GError **error);
