/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/ranged/sp-command.h"
#include "rules/sp-sentences.h"
#include "rules/sp-shot-figures.h"

/* What there is to say about a build's shooting, in translated sentences. */

/* Adds what the game would not allow about its launchers: those that it holds in melee, and
 * those of its ranged set-up. */
void sp_shooting_add_melee_problems(SpSentences *problems, const SpBuild *build);
void sp_shooting_add_problems(SpSentences *problems, const SpBuild *build, SpRuleSet rules);

/* What its shots would do to you: those of a fire command, and of a gun in the off hand. */
GStrv sp_shooting_warnings(const SpHero *hero);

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
