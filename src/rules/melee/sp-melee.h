/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-sequence.h"
#include "rules/melee/sp-swing.h"

/* The blows of one attack of yours; a counter has one. sp_command_sequence() adds the shots of a
 * gun in the off hand. It borrows all that it is given. */
SpSequence sp_melee_sequence(SpArena *arena, const SpHero *hero, const SpFormStatus *status,
                             const SpOccasion *occasion);

/* Whether an attack of yours has a bite that can drain this target. */
bool sp_melee_drains(const SpHero *hero);
