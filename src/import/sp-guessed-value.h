/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"

/* The value of a build that the key of an SpImportNote stands for. */

/* The key of the item in @slot: "armor.body", "rings.0". */
char *sp_guessed_slot_key(SpSlot slot);

/* Whether two builds have the same value at @key. */
bool sp_guessed_value_equal(const char *key, const SpBuild *build, const SpBuild *other);

/* Gives @build the value that @from has at @key. Items are left alone, since an import keeps all of
 * an item that its name does not show; and so is who the character is. */
void sp_guessed_value_copy(const char *key, SpBuild *build, const SpBuild *from);
