/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/seen/sp-seen.h"

/* Sets who the character is, and the level. Call it first: items take their size from the role. */
void sp_import_identity(SpBuild *build, const SpSeen *seen, SpImportNotes *notes);
