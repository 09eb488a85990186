/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/sheet/sp-place.h"

/* What a picker shows for a key that is an enum, a record or a set of records. @owner is the place
 * of the build or of the item that has the key. */

/* The present value, as translated plain text. */
char *sp_key_choices_describe(const SpKey *key, SpPlace owner);

/* Adds a choice for each value that the owner can have. For a set, each adds or removes one. */
void sp_key_choices_add(GPtrArray *choices, const SpKey *key, SpPlace owner);

/* Writes what one of those choices stands for. */
void sp_key_choices_take(const SpChoice *choice, const SpKey *key, SpPlace owner);
