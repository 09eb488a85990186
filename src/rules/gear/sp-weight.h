/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"

/* What an item that is held or carried adds to the character's load. @item may be no item. */
int sp_weight_carried(const SpItem *item, const SpCharacter *character);

/* The same for one that is worn. */
int sp_weight_worn(const SpItem *item, const SpCharacter *character);
