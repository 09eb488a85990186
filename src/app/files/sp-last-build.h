/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/files/sp-file-host.h"

/* What a launch with no file comes back to: the build that a window last had open, as it was last
 * saved or opened, and the builds pinned for comparison. Changes that the player discarded stay
 * discarded, and sp-recovery.h brings back those that a crash cut short. */

/* Gives @host's document the pins that were kept, and keeps its pins and its build from now on. */
void sp_last_build_track(SpFileHost *host);

/* Opens the last build in @host's document. Does nothing if there is none that can be read. */
void sp_last_build_reopen(SpFileHost *host);
