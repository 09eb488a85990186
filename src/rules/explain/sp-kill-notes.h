/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-figures.h"

/* Why the target dies although your attacks deal no damage; NULL in any other case. @figures must
 * have their attacks to kill. */
const char *sp_describe_kill_without_damage(const SpFigures *figures);
