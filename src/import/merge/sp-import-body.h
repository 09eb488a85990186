/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/seen/sp-seen.h"

/* Sets hit points, breath, intrinsics, insight, sanity, spells and the pack, once @build has its
 * gear and attributes. @then is the build as it was geared when it was enlightened. */
void sp_import_body(SpBuild *build, const SpBuild *then, const SpSeen *seen, SpImportNotes *notes);
