/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/files/sp-file-host.h"

/* Each of these first has any unsaved changes saved or given up, unless it only adds to them. */

/* Opens a build, a share code, a dumplog, screens or a recording, whichever @file holds. */
void sp_open_file(SpFileHost *host, GFile *file);

/* The same for text. If that is refused, returns a sentence that says why. */
char *sp_open_text(SpFileHost *host, const char *text);

/* Starts afresh on a copy of @file. */
void sp_open_build(SpFileHost *host, const SpBuildFile *file);

/* Whether @path names one of this process's own descriptors, as a shell's <(…) does. Another
 * process would find something else there. */
bool sp_open_is_private_path(const char *path);
