/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-context.h"
#include "rules/attack/sp-target-condition.h"

/* Whether the target is open to a sneak attack whatever the blows do to it. */
bool sp_sneak_always_open(const SpCombatant *target, const SpSituation *situation);

/* Whether it is open as the blows have left it. */
bool sp_sneak_is_open(const SpCombatant *target, const SpSituation *situation,
                      SpTargetCondition condition);

/* The chance that a sleeper sleeps through the noise of one blow. */
double sp_sneak_sleep_chance(const SpBlowContext *context);
