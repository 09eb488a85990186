/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"
#include "import/sp-screen.h"

/* Puts the items in use into the build of @file, which has its role by now, and the rest into its
 * stash. What they displace goes to the stash too. */
void sp_import_gear(SpBuildFile *file, const SpScreen *screen, SpImportNotes *notes);
