/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* The ending by which the desktop knows a build. */
#define SP_BUILD_FILE_ENDING ".saberplan.json"

/* A name for a file that holds the build called @title, whatever that is: not hidden, not too long,
 * and with nothing that a path or another system's disk would misread. @ending is like ".json". */
char *sp_file_name_suggest(const char *title, const char *ending);
