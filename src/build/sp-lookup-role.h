/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"

/* Sets the character's role record from a role and a race as people type them, and its alignment if
 * that is SP_ALIGNMENT_NONE. The error starts with the key at fault, "character.race: ", and lists
 * what the game offers. */
bool sp_lookup_role(SpCharacter *character, const char *role, const char *race, GError **error);
