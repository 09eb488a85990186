/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/seen/sp-seen.h"

/* Sets the ranks as trained, leaving out what gear and other skills lend. */
void sp_import_skills(SpBuild *build, const SpSeen *seen, SpImportNotes *notes);

/* Sets the form that was seen. For a dumplog, which names none, it guesses. Call it last. */
void sp_import_form(SpBuild *build, const SpSeen *seen, SpImportNotes *notes);
