/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/skills/sp-outlook.h"

/* What a player is told about skill advice. All text is translated and plain. */

/* Whole sentences: what to train, and what it changes. */
char *sp_outlook_describe(const SpOutlook *self);

/* The forms of the plan, as "Djem So and Shien", or else its weapon. */
char *sp_outlook_describe_picks(const SpOutlook *self);

/* "Wins 84%, loses 31 of 120 HP" */
char *sp_outlook_describe_result(const SpDuel *duel);

/* What the goal's form waits on, if the situation of @planned does not give it; or NULL. */
char *sp_form_goal_describe_condition(const SpFormGoal *goal, const SpBuild *planned,
                                      SpRuleSet rules);
