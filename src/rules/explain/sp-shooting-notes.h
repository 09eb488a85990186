/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/sp-rule-set.h"
#include "rules/sp-shot-figures.h"

/* What there is to say about a build's shooting, in translated sentences. */

/* What it shoots: "+3 assault rifle (burst) with +3 bullets". NULL if nothing. */
char *sp_shooting_describe(const SpBuild *build, SpRuleSet rules);

/* What you get before the target reaches you. @shooting has its approach worked out. */
char *sp_shooting_describe_approach(const SpBuild *build, const SpShooting *shooting);

/* What a volley and a kill use up. */
char *sp_shooting_describe_cost(const SpShooting *shooting, bool with_fight);

/* "10.5 shots, range 20", and what its rays do. */
char *sp_shooting_describe_reach(const SpShooting *shooting);

/* "1 charge", "6.5 missiles". */
char *sp_shooting_describe_amount(double amount, bool is_charge);

/* "49% more damage than your best melee", whose damage per turn is @melee. NULL if either deals
 * none. */
char *sp_shooting_describe_lead(const SpShooting *shooting, double melee);
