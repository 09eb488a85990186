/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-goal.h"

#include "rules/character/sp-form-status.h"

#include <math.h>

/* Equal figures can differ in their last digits when they are summed in another order. */
static const double ROUNDING = 1e-9;

static double
excess(double value, double other)
{
  double difference = value - other;

  return fabs(difference) <= ROUNDING * (1 + fabs(other)) ? 0 : difference;
}

SpFigure
sp_goal_figure(SpGoal goal)
{
  return goal == SP_GOAL_MOST_DAMAGE ? SP_FIGURE_DAMAGE_PER_TURN : SP_FIGURE_DAMAGE_TAKEN_PER_TURN;
}

double
sp_goal_gain(SpGoal goal, SpScore before, SpScore after)
{
  return goal == SP_GOAL_MOST_DAMAGE ? excess(after.dealt, before.dealt)
                                     : excess(before.taken, after.taken);
}

SpScore
sp_score_of(const SpFigures *figures)
{
  return (SpScore){
      .dealt = figures->values[SP_FIGURE_DAMAGE_PER_TURN],
      .taken = figures->values[SP_FIGURE_DAMAGE_TAKEN_PER_TURN],
  };
}

int
sp_score_compare(SpScore score, SpScore other, SpGoal goal)
{
  SpGoal other_goal = goal == SP_GOAL_MOST_DAMAGE ? SP_GOAL_LEAST_TAKEN : SP_GOAL_MOST_DAMAGE;
  double gain = sp_goal_gain(goal, other, score);

  if (gain == 0)
    gain = sp_goal_gain(other_goal, other, score);
  return (gain > 0) - (gain < 0);
}

bool
sp_form_is_trained(const SpHero *hero, SpForm form)
{
  SpFormObstacle obstacle = sp_form_status(hero, form).obstacle;

  return form == SP_FORM_SHII_CHO ||
         (obstacle != SP_FORM_OBSTACLE_RESTRICTED && obstacle != SP_FORM_OBSTACLE_UNTRAINED);
}

SpForm
sp_goal_best_form(SpGoal goal, const SpHero *hero, const SpFigures figures[SP_N_FORMS])
{
  SpForm best = SP_FORM_SHII_CHO;

  for (SpForm form = SP_FORM_MAKASHI; form < SP_N_FORMS; form++) {
    if (sp_form_is_trained(hero, form) &&
        sp_score_compare(sp_score_of(&figures[form]), sp_score_of(&figures[best]), goal) > 0)
      best = form;
  }
  return best;
}
