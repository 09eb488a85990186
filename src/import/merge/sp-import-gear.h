/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"
#include "import/seen/sp-seen.h"

/* Puts the items in use into the build of @file, which has its role by now, and the rest into its
 * stash. What they displace goes to the stash too, unless it is among @earlier: the items that the
 * last import from this game found, of which those that are no longer listed were dropped.
 * @earlier may be NULL. Returns the items that this one found, as an array of SpItem. */
GArray *sp_import_gear(SpBuildFile *file, const SpInventory *inventory, bool is_identified,
                       const GArray *earlier, SpImportNotes *notes);
