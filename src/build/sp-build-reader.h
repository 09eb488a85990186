/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"

/* Errors and warnings start with the key: "character.level: 31 is not between 1 and 30".
 * @warnings is as in base/sp-warnings.h, and may be NULL. */

/* Reads a build file's bytes; @length may be -1 for a C string. */
SpBuildFile *sp_build_read(const void *data, gssize length, GPtrArray *warnings, GError **error);

/* The same from JSON that is already parsed. */
SpBuildFile *sp_build_read_node(JsonNode *node, GPtrArray *warnings, GError **error);

/* Reads a build that is compiled into the program, at a resource's @path. Never NULL. */
SpBuildFile *sp_build_read_resource(const char *path);
