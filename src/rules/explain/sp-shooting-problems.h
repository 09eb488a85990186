/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"
#include "rules/sp-sentences.h"

/* What is wrong with a build's shooting, in translated sentences. */

/* Adds what the game would not allow about the launchers that @build has in its hands. */
void sp_shooting_check_hands(SpSentences *problems, const SpBuild *build);

/* Adds what it would not allow about the ranged set-up, and why that fires nothing or falls short.
 */
void sp_shooting_add_problems(SpSentences *problems, const SpBuild *build, SpRuleSet rules);

/* What its shots would do to you: those of a fire command, and of a gun in the off hand. */
GStrv sp_shooting_warnings(const SpHero *hero);
