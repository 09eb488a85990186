/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-context.h"
#include "rules/attack/sp-target-condition.h"
#include "rules/character/sp-form-effects.h"

/* Whether the target is open to a sneak attack whatever the blows do to it. */
bool sp_sneak_always_open(const SpMonster *target, const SpSituation *situation);

bool sp_sneak_is_open(const SpMonster *target, const SpSituation *situation,
                      SpTargetCondition condition);

/* The chance that a sleeper sleeps through the noise of one blow. */
double sp_sneak_sleep_chance(const SpHero *hero);

/* The number of sneak dice. */
int sp_sneak_count(const SpBlowContext *context, const SpFormBlow *form, bool unaware);

SpDist sp_sneak_add_damage(SpArena *arena, SpDist damage, const SpBlowContext *context, int count);
