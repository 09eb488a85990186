/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/sp-json-writer.h"
#include "build/sp-build-file.h"

/* The standard form: indented, with keys in a fixed order, and defaults left out. */
char *sp_build_write(const SpBuildFile *file);

/* The same keys as a value inside other JSON. */
void sp_build_write_json(const SpBuildFile *file, SpJsonWriter *writer, const char *key);
