/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/skills/sp-advances.h"

#include "rules/character/sp-form-status.h"
#include "rules/character/sp-skill-slots.h"
#include "rules/gear/sp-loadout.h"
#include "rules/sp-report.h"

/* How a build fares in each form. */
typedef struct {
  SpScore scores[SP_N_FORMS];
  SpForm best;
} Standing;

static Standing
measure(const SpBuild *build, SpRuleSet rules, SpGoal goal)
{
  SpFigures figures[SP_N_FORMS];
  Standing standing;
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  sp_rules_means_all(build, rules, figures);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    standing.scores[form] = sp_score_of(&figures[form]);
  standing.best = sp_goal_best_form(goal, &hero, figures);
  return standing;
}

static bool
is_form(SpSkill skill)
{
  return skill < SP_N_FORMS;
}

static int
compare_gains(double first, int first_cost, double second, int second_cost)
{
  double lead = second / second_cost - first / first_cost;

  return (lead > 0) - (lead < 0);
}

/* Advances that leave the best form as it is are ranked by what they do for their own. */
static int
compare_advances(gconstpointer a, gconstpointer b, gpointer data)
{
  const SpRankedAdvance *first = a;
  const SpRankedAdvance *second = b;
  SpGoal goal = *(const SpGoal *)data;
  int order = compare_gains(first->gain, first->advance.cost, second->gain, second->advance.cost);

  if (order != 0)
    return order;
  return compare_gains(sp_goal_gain(goal, first->before, first->after), first->advance.cost,
                       sp_goal_gain(goal, second->before, second->after), second->advance.cost);
}

/* An advance that does nothing for melee is judged by what it does for a fire command. */
static void
judge_by_shooting(SpRankedAdvance *ranked, double before, double after, SpGoal goal)
{
  if (goal != SP_GOAL_MOST_DAMAGE || ranked->gain != 0 || is_form(ranked->advance.skill) ||
      sp_figure_compare(SP_FIGURE_DAMAGE_PER_TURN, after, before) <= 0)
    return;
  ranked->is_for_shooting = true;
  ranked->gain = after - before;
  ranked->before.dealt = before;
  ranked->after.dealt = after;
}

static bool
shoots_with(const SpBuild *build, SpSkill skill)
{
  const SpItem *ammo = &build->gear[SP_SLOT_AMMO];
  bool fires = false;

  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS) {
    const SpSlot slot = sp_loadout_slot(build, hand);

    if (sp_loadout_fires(build, slot) && build->gear[slot].type->skill == skill)
      return true;
    fires |= sp_loadout_fires(build, slot);
  }
  return !fires && sp_item_has_tag(ammo, SP_TAG_THROWABLE) && ammo->type->skill == skill;
}

bool
sp_advance_needs_shii_cho(const SpHero *hero)
{
  return !sp_rule_set_follows_wiki(hero->rules, SP_DIFFERENCE_TRAINING) &&
         !sp_item_has_tag(&hero->build->gear[SP_SLOT_WEAPON], SP_TAG_GRANTS_NIMAN);
}

bool
sp_advance_serves_gear(const SpHero *hero, SpSkill skill)
{
  const SpItem *gear = hero->build->gear;

  if (gear[SP_SLOT_OFFHAND].type && (skill == SP_SKILL_TWO_WEAPON_COMBAT ||
                                     skill == sp_hero_weapon_skill(hero, &gear[SP_SLOT_OFFHAND])))
    return true;
  if ((gear[SP_SLOT_SHIELD].type && skill == SP_SKILL_SHIELD) || shoots_with(hero->build, skill))
    return true;
  return skill == sp_hero_weapon_skill(hero, &gear[SP_SLOT_WEAPON]);
}

int
sp_advance_level_for(const SpRole *role, int slots)
{
  for (int level = 1; level <= SP_LEVEL_MAX; level++) {
    if (sp_skill_slots_earned(role, level) >= slots)
      return level;
  }
  return 0;
}

bool
sp_advance_next(const SpHero *hero, SpSkill skill, SpAdvance *advance)
{
  const SpBuild *build = hero->build;
  SpRank trained = sp_build_trained_rank(build, skill);
  int level;

  if (trained == SP_RANK_RESTRICTED ||
      MAX(trained, sp_hero_rank(hero, skill)) >= hero->role->skill_caps[skill])
    return false;
  if (is_form(skill)) {
    if (!sp_hero_can_learn(hero, (SpForm)skill) || trained >= sp_skill_best_saber_rank(build))
      return false;
    if (skill != SP_SKILL_SHII_CHO && sp_advance_needs_shii_cho(hero) &&
        sp_hero_rank(hero, SP_SKILL_SHII_CHO) < SP_RANK_BASIC)
      return false;
  }

  /* A rank that the role starts with is no advance, even where the build leaves it out. */
  trained = MAX(trained, sp_skill_starting_rank(hero->role, skill));
  if (trained >= hero->role->skill_caps[skill])
    return false;

  *advance = (SpAdvance){.skill = skill, .rank = trained + 1};
  advance->cost = sp_skill_advance_cost(hero->role, skill, advance->rank);
  level = sp_advance_level_for(hero->role, sp_skill_slots_spent(build) + advance->cost);
  advance->level = level > 0 ? MAX(level, hero->level) : 0;
  return true;
}

GArray *
sp_advances_rank(const SpBuild *build, SpRuleSet rules, SpGoal goal)
{
  GArray *advances = g_array_new(FALSE, FALSE, sizeof(SpRankedAdvance));
  Standing before = measure(build, rules, goal);
  const double shooting = sp_rules_shooting_worth(build, rules);
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++) {
    SpBuild advanced = *build;
    SpRankedAdvance ranked = {0};
    Standing after;

    if (!sp_advance_next(&hero, skill, &ranked.advance))
      continue;
    advanced.skills[skill] = ranked.advance.rank;
    after = measure(&advanced, rules, goal);

    ranked.gain = sp_goal_gain(goal, before.scores[before.best], after.scores[after.best]);
    ranked.is_blocked = is_form(skill) &&
                        sp_form_armor_obstacle((SpForm)skill, &build->gear[SP_SLOT_BODY], rules) !=
                            SP_FORM_OBSTACLE_NONE;
    ranked.practice = sp_skill_practice_needed(ranked.advance.rank);
    ranked.form = is_form(skill) ? (SpForm)skill : after.best;
    ranked.before = before.scores[ranked.form];
    ranked.after = after.scores[ranked.form];
    ranked.opens_forms = sp_hero_can_learn(&hero, SP_FORM_SHII_CHO) &&
                         sp_skill_best_saber_rank(&advanced) > sp_skill_best_saber_rank(build);
    judge_by_shooting(&ranked, shooting, sp_rules_shooting_worth(&advanced, rules), goal);
    if (is_form(skill) || sp_advance_serves_gear(&hero, skill) ||
        sp_score_compare(ranked.before, ranked.after, goal) != 0)
      g_array_append_val(advances, ranked);
  }
  g_array_sort_with_data(advances, compare_advances, &goal);
  return advances;
}
