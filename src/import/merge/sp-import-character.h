/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/seen/sp-seen.h"

/* The game shows these with the gear's part in them, so each looks for the values that the rules
 * turn into those shown. @build has its gear by now. */

/* Sets the attributes before gear. */
void sp_import_attributes(SpBuild *build, const SpSeen *seen, SpImportNotes *notes);

/* Sets speed, luck and protection. @then is the build as it was geared when @shown was seen. */
void sp_import_enlightenment(SpBuild *build, const SpBuild *then, const SpEnlightenment *shown,
                             SpImportNotes *notes);
