/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"
#include "rules/sp-figures.h"

/* What a plan is after. The other goal breaks ties. */
typedef enum {
  SP_GOAL_MOST_DAMAGE,
  SP_GOAL_LEAST_TAKEN,
} SpGoal;

/* Damage a turn, each way. */
typedef struct {
  double dealt;
  double taken;
} SpScore;

SpFigure sp_goal_figure(SpGoal goal);

/* How much better @after is than @before, in the goal's own figure. */
double sp_goal_gain(SpGoal goal, SpScore before, SpScore after);

SpScore sp_score_of(const SpFigures *figures);

/* Positive if @score is better than @other, negative if worse, 0 if only rounding parts them. */
int sp_score_compare(SpScore score, SpScore other, SpGoal goal);

/* Whether selecting @form would not give way to Shii-Cho for want of training. */
bool sp_form_is_trained(const SpHero *hero, SpForm form);

/* The best of the trained forms, given the figures of all eight. */
SpForm sp_goal_best_form(SpGoal goal, const SpHero *hero, const SpFigures figures[SP_N_FORMS]);
