/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/upgrades/sp-stance.h"

#include "rules/explain/sp-trait-notes.h"
#include "rules/sp-report.h"

#include <math.h>

/* What share of a death a hazard counts as, by how surely it kills. */
static const double HAZARD_WEIGHTS[] = {[SP_KILLS_NEVER] = 0.05,
                                        [SP_KILLS_IN_TIME] = 0.3,
                                        [SP_KILLS_UNLESS_CURED] = 0.7,
                                        [SP_KILLS_AT_ONCE] = 1};

/* These keep a harmless or an invulnerable foe from outweighing the rest of a set. */
static const double LEAST_RISK = 1e-3;
static const double LEAST_DAMAGE = 0.1;

/* Means that differ by less are equal but for rounding. */
static const double ROUNDING = 1e-9;

static double
weigh_hazards(const SpHazardChances *hazards)
{
  double risk = 0;

  SP_FOR_HAZARDS (hazard, hazards->listed)
    risk += hazards->chances[hazard] * HAZARD_WEIGHTS[sp_hazard_info(hazard)->kills];
  return risk;
}

/* The logarithm of the damage that you deal in the time that you would last. */
static double
estimate_odds(const SpBuild *build, SpRuleSet rules, double max_hp)
{
  SpFigures figures;

  sp_rules_means(build, rules, build->form, &figures);

  const double dealt = figures.values[SP_FIGURE_DAMAGE_PER_TURN] +
                       figures.values[SP_FIGURE_KILL_CHANCE] * sp_target_hp(&build->target);
  const double risk = figures.values[SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN] / max_hp +
                      weigh_hazards(&figures.passive_hazards) +
                      build->situation.adjacent * (weigh_hazards(&figures.hazards) +
                                                   weigh_hazards(&figures.special_hazards));

  return log((dealt + LEAST_DAMAGE) / (risk + LEAST_RISK));
}

static void
assess(SpStance *stance, SpBuild *build, const SpObjective *objective, double max_hp)
{
  const SpMonsterList *foes = objective->foes;

  sp_stance_apply(stance, build);
  if (objective->goal != SP_GOAL_WIN) {
    stance->score = sp_objective_score(objective, build, NULL);
    stance->promise = sp_goal_gain(objective->goal, (SpScore){0}, stance->score);
    return;
  }
  stance->promise = foes ? 0 : estimate_odds(build, objective->rules, max_hp);
  for (guint i = 0; foes && i < foes->n_monsters; i++) {
    build->target = sp_objective_target(objective, i);
    stance->promise += estimate_odds(build, objective->rules, max_hp) / foes->n_monsters;
  }
}

static bool
is_better(const SpStance *stance, const SpStance *other, SpGoal goal)
{
  return goal == SP_GOAL_WIN ? stance->promise > other->promise + ROUNDING
                             : sp_score_compare(stance->score, other->score, goal) > 0;
}

/* The styles other than none that the weapon in @hand has in the build's form. */
static SpTraitSet
find_styles(const SpBuild *build, SpRuleSet rules, SpSlot hand)
{
  return sp_rules_weapon_traits(build, rules, &build->gear[hand]) & SP_STYLES;
}

static SpStance
find_best_in(SpForm form, const SpBuild *present, const SpObjective *objective, double max_hp)
{
  const SpStance first = {form, present->gear[SP_SLOT_WEAPON].style,
                          present->gear[SP_SLOT_OFFHAND].style};
  SpStance best = first;
  SpBuild build = *present;

  assess(&best, &build, objective, max_hp);

  const SpTraitSet styles = find_styles(&build, objective->rules, SP_SLOT_WEAPON);
  const SpTraitSet offhand_styles = find_styles(&build, objective->rules, SP_SLOT_OFFHAND);

  for (SpTrait style = SP_TRAIT_NONE; style < SP_N_STYLES; style++) {
    for (SpTrait other = SP_TRAIT_NONE; other < SP_N_STYLES; other++) {
      SpStance stance = {form, style, other};

      if ((style != SP_TRAIT_NONE && !SP_HAS(styles, style)) ||
          (other != SP_TRAIT_NONE && !SP_HAS(offhand_styles, other)) ||
          (style == first.style && other == first.offhand_style))
        continue;
      assess(&stance, &build, objective, max_hp);
      if (is_better(&stance, &best, objective->goal))
        best = stance;
    }
  }
  return best;
}

int
sp_stances_list(const SpBuild *build, const SpObjective *objective, SpStance stances[SP_N_FORMS])
{
  int count = 0;
  SpHero hero;
  SpBody body;

  sp_hero_init(&hero, build, objective->rules);
  sp_body_init(&body, &hero);

  const SpFormSet forms = sp_forms_worth_selecting(&hero) |
                          SP_BIT_IF(sp_form_is_trained(&hero, build->form), build->form);

  for (int step = 0; step < SP_N_FORMS; step++) {
    SpForm form = (build->form + step) % SP_N_FORMS;

    if (!SP_HAS(forms, form))
      continue;

    SpStance stance = find_best_in(form, build, objective, body.values[SP_BODY_FIGURE_MAX_HP]);
    int place = count++;

    for (; place > 0 && is_better(&stance, &stances[place - 1], objective->goal); place--)
      stances[place] = stances[place - 1];
    stances[place] = stance;
  }
  return count;
}

void
sp_stance_apply(const SpStance *self, SpBuild *build)
{
  build->form = self->form;
  build->gear[SP_SLOT_WEAPON].style = self->style;
  build->gear[SP_SLOT_OFFHAND].style = self->offhand_style;
}
