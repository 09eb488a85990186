/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"
#include "rules/duel/sp-duel.h"
#include "rules/sp-figures.h"

/* What a plan is after. Damage dealt and damage taken break each other's ties. */
typedef enum {
  SP_GOAL_MOST_DAMAGE,
  /* From melee alone, and with the target's special attacks. */
  SP_GOAL_LEAST_TAKEN,
  SP_GOAL_LEAST_TOTAL_TAKEN,
  /* The chance to win a duel, and then the hit points lost. */
  SP_GOAL_WIN,
} SpGoal;

/* Its ids are the words of the command line. */
GType sp_goal_get_type(void);

typedef struct {
  /* Damage a turn. */
  double dealt;
  double taken;
  double total_taken;
  /* As in SpDuel; all 0 where none was played. */
  SpEstimate win_chance;
  SpEstimate hp_lost;
  SpEstimate progress;
} SpScore;

/* A goal, and what it is judged against. */
typedef struct {
  SpGoal goal;
  SpRuleSet rules;
  /* Each of them in its usual gear, counting alike; or NULL for the build's own target. */
  const SpMonsterList *foes;
  /* The fights of each duel. With 0, or a goal other than winning, none is played. */
  int fights;
} SpObjective;

/* The figure that the goal is about. */
SpFigure sp_goal_figure(SpGoal goal);

/* The value of that figure. */
double sp_score_value(SpScore score, SpGoal goal);

/* How much better @after is than @before, in that figure. */
double sp_goal_gain(SpGoal goal, SpScore before, SpScore after);

/* The damage of these figures, with no duel. */
SpScore sp_score_of(const SpFigures *figures);

/* The foe at @index, as a target. The objective must have foes. */
SpTarget sp_objective_target(const SpObjective *self, guint index);

/* The fights that each of its duels gets for a final figure: as in a report for the build's own
 * target, and fewer for each of several @foes. */
int sp_objective_full_fights(const SpMonsterList *foes);

/* For a plan that plays no duels: the most damage in place of winning, and any other goal as it is.
 */
static inline SpGoal
sp_goal_without_duels(SpGoal goal)
{
  return goal == SP_GOAL_WIN ? SP_GOAL_MOST_DAMAGE : goal;
}

/* Translated: "Win the fight". */
const char *sp_goal_name(SpGoal goal);

/* For @build in its selected form, as the mean over the foes. It works on this thread, and gives
 * rubbish if cancelled. */
SpScore sp_objective_score(const SpObjective *self, const SpBuild *build,
                           GCancellable *cancellable);

/* Positive if @score is better than @other, negative if worse, 0 if only rounding or sampling parts
 * them. */
int sp_score_compare(SpScore score, SpScore other, SpGoal goal);

/* Whichever of magic resistance, reflection and free action the hero has: what advice keeps unless
 * the player says otherwise. */
SpPropertySet sp_essential_properties(const SpHero *hero);

/* The same for a build. */
SpPropertySet sp_build_essential_properties(const SpBuild *build, SpRuleSet rules);

/* Whether selecting @form would not give way to Shii-Cho for want of training. */
bool sp_form_is_trained(const SpHero *hero, SpForm form);

/* The trained forms that can make a difference with what the hero holds. */
SpFormSet sp_forms_worth_selecting(const SpHero *hero);

/* The best of the trained forms by a damage goal, given the figures of all eight. */
SpForm sp_goal_best_form(SpGoal goal, const SpHero *hero, const SpFigures figures[SP_N_FORMS]);
