/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-form-effects.h"
#include "rules/sp-target-marks.h"
#include "rules/sp-wield.h"

/* Whether the target is open to a sneak attack whatever the blows do to it. */
bool sp_sneak_always_open(const SpMonster *target, const SpSituation *situation);

bool sp_sneak_is_open(const SpMonster *target, const SpSituation *situation, SpMarks marks);

/* The chance that a sleeper sleeps through the noise of one blow. */
double sp_sneak_sleep_chance(const SpHero *hero);

/* The number of sneak dice. */
int sp_sneak_count(const SpWield *wield, const SpFormBlow *form, bool unaware);

SpDist sp_sneak_add_damage(SpArena *arena, SpDist damage, const SpWield *wield, int count);
