/* SPDX-License-Identifier: MIT */

#pragma once

#include "dice/sp-dist.h"
#include "rules/attack/sp-blow-context.h"
#include "rules/attack/sp-target-condition.h"
#include "rules/sp-terms.h"

/* What the target and its state add to the accuracy of any blow or shot. Terms get their means. */

/* Whether the blow passes worn armor. */
bool sp_passes_armor(const SpBlowContext *context);

/* @accuracy with the target's AC, and with what the situation makes of that. */
SpDist sp_accuracy_add_target(SpArena *arena, SpDist accuracy, const SpBlowContext *context,
                              SpTerms *terms);

/* The points of AC that the target loses because it cannot dodge. */
int sp_dodge_lost(const SpBlowContext *context, bool asleep);

/* What earlier blows can change: study, stun and sleep. */
int sp_accuracy_from_condition(const SpBlowContext *context, SpTargetCondition condition,
                               SpTerms *terms);

/* What a kind of weapon gains against a kind of target. */
int sp_accuracy_of_bane(const SpBlowContext *context);

/* The chance that the blow misses before any roll. */
double sp_sure_miss_chance(const SpBlowContext *context);
