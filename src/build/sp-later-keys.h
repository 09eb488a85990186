/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-layout.h"

#include <json-glib/json-glib.h>

/* The first release kept any key that it did not know, so a file that it saved may hold a player's
 * own data under a name that has since been given a meaning. */

/* Whether @value must be such data: @member came after the first release, and never takes a value
 * of this JSON type. @reason then says what it does take. */
bool sp_later_key_holds_own_data(const SpMember *member, JsonNode *value, GError **reason);
