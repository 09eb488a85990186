/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/files/sp-file-host.h"
#include "import/seen/sp-seen.h"

/* Called on the main thread with what a recording showed, which it borrows. */
typedef void (*SpRecordingFunc)(SpFileHost *host, GFile *file, const SpSeen *seen);

/* Whether the ordinary file at @path is a recording, or too long to be anything else. */
bool sp_recording_detect(const char *path);

/* Reads @file off the main thread. If that takes a while, a dialog shows how far it has come and
 * can cancel it. A failure gets a dialog too, and then @done is not called. */
void sp_recording_read(SpFileHost *host, GFile *file, SpRecordingFunc done);
