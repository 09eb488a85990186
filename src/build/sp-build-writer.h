/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/sp-json-writer.h"
#include "build/sp-build-file.h"

/* The standard form: indented, with keys in a fixed order, and defaults left out. */
char *sp_build_write(const SpBuildFile *file);

/* The same, but NULL if the text would not open again, being past one of the reader's limits. */
char *sp_build_write_checked(const SpBuildFile *file, GError **error);

/* The same keys as a value inside other JSON. */
void sp_build_write_json(const SpBuildFile *file, SpJsonWriter *writer, const char *key);

/* Adds "target" and "situation" to an open object. The monster is always named. */
void sp_build_write_fight(const SpBuild *build, SpJsonWriter *writer);
