/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-goal.h"

#include "rules/character/sp-form-effects.h"
#include "rules/character/sp-form-status.h"
#include "rules/sp-report.h"

#include <glib/gi18n.h>
#include <math.h>

/* Equal figures can differ in their last digits when they are summed in another order. */
static const double ROUNDING = 1e-9;

static double
excess(double value, double other)
{
  double difference = value - other;

  return fabs(difference) <= ROUNDING * (1 + fabs(other)) ? 0 : difference;
}

static void
add_encounter(SpScore *sum, const SpObjective *objective, const SpBuild *build, double share,
              GCancellable *cancellable)
{
  SpFigures figures;
  SpDuel duel;

  sp_rules_means(build, objective->rules, build->form, &figures);

  const SpScore score = sp_score_of(&figures);

  sum->dealt += share * score.dealt;
  sum->taken += share * score.taken;
  sum->total_taken += share * score.total_taken;
  if (objective->goal == SP_GOAL_WIN && objective->fights > 0 &&
      sp_duel_play(build, objective->rules, build->form, objective->fights, cancellable, &duel)) {
    sp_estimate_add(&sum->win_chance, duel.win_chance, share);
    sp_estimate_add(&sum->hp_lost, duel.hp_lost, share);
    sp_estimate_add(&sum->progress, duel.progress, share);
  }
}

static SpDuel
as_duel(SpScore score)
{
  return (SpDuel){
      .win_chance = score.win_chance, .hp_lost = score.hp_lost, .progress = score.progress};
}

G_DEFINE_ENUM_TYPE(SpGoal, sp_goal, G_DEFINE_ENUM_VALUE(SP_GOAL_MOST_DAMAGE, "damage-per-turn"),
                   G_DEFINE_ENUM_VALUE(SP_GOAL_LEAST_TAKEN, "damage-taken-per-turn"),
                   G_DEFINE_ENUM_VALUE(SP_GOAL_LEAST_TOTAL_TAKEN, "total-damage-taken-per-turn"),
                   G_DEFINE_ENUM_VALUE(SP_GOAL_WIN, "win-chance"))

SpFigure
sp_goal_figure(SpGoal goal)
{
  static const SpFigure figures[] = {
      [SP_GOAL_MOST_DAMAGE] = SP_FIGURE_DAMAGE_PER_TURN,
      [SP_GOAL_LEAST_TAKEN] = SP_FIGURE_DAMAGE_TAKEN_PER_TURN,
      [SP_GOAL_LEAST_TOTAL_TAKEN] = SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN,
      [SP_GOAL_WIN] = SP_FIGURE_WIN_CHANCE,
  };

  return figures[goal];
}

double
sp_score_value(SpScore score, SpGoal goal)
{
  switch (goal) {
  case SP_GOAL_MOST_DAMAGE:
    return score.dealt;
  case SP_GOAL_LEAST_TAKEN:
    return score.taken;
  case SP_GOAL_LEAST_TOTAL_TAKEN:
    return score.total_taken;
  case SP_GOAL_WIN:
    return score.win_chance.mean;
  }
  g_return_val_if_reached(0);
}

double
sp_goal_gain(SpGoal goal, SpScore before, SpScore after)
{
  const double was = sp_score_value(before, goal);
  const double is = sp_score_value(after, goal);

  return goal == SP_GOAL_MOST_DAMAGE || goal == SP_GOAL_WIN ? excess(is, was) : excess(was, is);
}

SpScore
sp_score_of(const SpFigures *figures)
{
  return (SpScore){
      .dealt = figures->values[SP_FIGURE_DAMAGE_PER_TURN],
      .taken = figures->values[SP_FIGURE_DAMAGE_TAKEN_PER_TURN],
      .total_taken = figures->values[SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN],
  };
}

SpTarget
sp_objective_target(const SpObjective *self, guint index)
{
  return (SpTarget){.monster = self->foes->monsters[index], .geared = true};
}

int
sp_objective_full_fights(const SpMonsterList *foes)
{
  return foes ? MAX(SP_DUEL_QUICK_FIGHTS / 2, SP_DUEL_FIGHTS / 2 / (int)foes->n_monsters)
              : SP_DUEL_FIGHTS;
}

const char *
sp_goal_name(SpGoal goal)
{
  static const char *const names[] = {
      [SP_GOAL_MOST_DAMAGE] = N_("Deal the most damage"),
      [SP_GOAL_LEAST_TAKEN] = N_("Take the least in melee"),
      [SP_GOAL_LEAST_TOTAL_TAKEN] = N_("Take the least damage"),
      [SP_GOAL_WIN] = N_("Win the fight"),
  };

  return _(names[goal]);
}

SpScore
sp_objective_score(const SpObjective *self, const SpBuild *build, GCancellable *cancellable)
{
  SpScore score = {0};

  g_return_val_if_fail(self != NULL && build != NULL, score);

  if (!self->foes) {
    add_encounter(&score, self, build, 1, cancellable);
    return score;
  }

  SpBuild encounter = *build;

  for (guint i = 0; i < self->foes->n_monsters; i++) {
    encounter.target = sp_objective_target(self, i);
    add_encounter(&score, self, &encounter, 1.0 / self->foes->n_monsters, cancellable);
  }
  return score;
}

int
sp_score_compare(SpScore score, SpScore other, SpGoal goal)
{
  if (goal == SP_GOAL_WIN) {
    const SpDuel duels[] = {as_duel(score), as_duel(other)};

    return sp_duel_compare(&duels[0], &duels[1]);
  }

  double gain = sp_goal_gain(goal, other, score);

  if (gain == 0)
    gain =
        sp_goal_gain(goal == SP_GOAL_MOST_DAMAGE ? SP_GOAL_LEAST_TOTAL_TAKEN : SP_GOAL_MOST_DAMAGE,
                     other, score);
  return (gain > 0) - (gain < 0);
}

SpPropertySet
sp_essential_properties(const SpHero *hero)
{
  SpPropertySet prized = {0};

  sp_properties_add(&prized, SP_PROPERTY_MAGIC_RESISTANCE);
  sp_properties_add(&prized, SP_PROPERTY_REFLECTION);
  sp_properties_add(&prized, SP_PROPERTY_FREE_ACTION);
  return sp_properties_common(prized, hero->you.properties);
}

SpPropertySet
sp_build_essential_properties(const SpBuild *build, SpRuleSet rules)
{
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  return sp_essential_properties(&hero);
}

bool
sp_form_is_trained(const SpHero *hero, SpForm form)
{
  SpFormObstacle obstacle = sp_form_status(hero, form).obstacle;

  return form == SP_FORM_SHII_CHO ||
         (obstacle != SP_FORM_OBSTACLE_RESTRICTED && obstacle != SP_FORM_OBSTACLE_UNTRAINED);
}

SpFormSet
sp_forms_worth_selecting(const SpHero *hero)
{
  SpFormSet forms = 0;

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (sp_hero_holds_saber(hero) || form == SP_FORM_SHII_CHO ||
        sp_form_protects_without_saber(hero, form))
      forms |= SP_BIT_IF(sp_form_is_trained(hero, form), form);
  return forms;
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
