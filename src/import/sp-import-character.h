/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/sp-screen.h"

/* Sets who the character is, and the level. Items take their size from the role. */
void sp_import_identity(SpBuild *build, const SpScreen *screen, SpImportNotes *notes);

/* Sets attributes, skills, speed, luck and protection, once @build has its gear. The game shows
 * each with the gear's part in it, so this looks for the values that the rules turn into those. */
void sp_import_character(SpBuild *build, const SpScreen *screen, SpImportNotes *notes);
