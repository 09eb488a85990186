/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow.h"
#include "rules/attack/sp-outcomes.h"

/* The target's bleeding changes nothing about a blow, so @condition should have none. */
SpBlowResult sp_blow_resolve(SpArena *arena, const SpBlow *blow, SpTargetCondition condition);

/* The same for a blow that nothing follows: its outcomes tell only the loss, which is cheaper. */
SpBlowResult sp_blow_resolve_last(SpArena *arena, const SpBlow *blow, SpTargetCondition condition);

/* One blow drawn at random, in microseconds however large the exact result would be. It has one
 * outcome, whose loss has one value, and its chances and means are right on average. */
SpBlowResult sp_blow_draw(SpArena *arena, const SpBlow *blow, SpTargetCondition condition,
                          GRand *rand);
