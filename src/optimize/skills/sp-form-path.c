/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/skills/sp-form-path.h"

#include "optimize/skills/sp-schedule.h"
#include "rules/character/sp-form-status.h"
#include "rules/character/sp-skill-slots.h"

/* Advances @skill until it fights at @rank. False if the game or the slots do not let it. */
static bool
train(SpBuild *build, SpRuleSet rules, SpSkill skill, SpRank rank)
{
  SpAdvance advance;
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  while (sp_hero_rank(&hero, skill) < rank) {
    if (!sp_advance_next(&hero, skill, &advance) || advance.level != hero.level)
      return false;
    build->skills[skill] = advance.rank;
  }
  return true;
}

/* Skilled in both Shien and Djem So makes both Expert, for the slots of one. */
static bool
train_form(SpBuild *build, SpRuleSet rules, SpForm form, SpRank rank)
{
  const SpSkill skill = SP_FORM_SKILL(form);
  const SpSkill partner = sp_skill_partner(skill);
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  if (sp_advance_needs_shii_cho(&hero) && sp_hero_rank(&hero, skill) < rank &&
      !train(build, rules, SP_SKILL_SHII_CHO, SP_RANK_BASIC))
    return false;

  SpBuild paired = *build;

  const bool alone = train(build, rules, skill, rank);

  if (partner == SP_SKILL_NONE || rank < SP_RANK_EXPERT)
    return alone;
  paired.skills[skill] = MAX(sp_build_trained_rank(&paired, skill), SP_RANK_SKILLED);
  paired.skills[partner] = MAX(sp_build_trained_rank(&paired, partner), SP_RANK_SKILLED);
  if (!sp_hero_can_learn(&hero, (SpForm)partner) ||
      sp_skill_slots_spent(&paired) >
          (alone ? sp_skill_slots_spent(build) : sp_skill_slots_earned(hero.role, hero.level)))
    return alone;
  *build = paired;
  return true;
}

int
sp_form_paths(const SpBuild *build, SpRuleSet rules, SpForm form, SpBuild paths[SP_MAX_FORM_PATHS])
{
  SpRank reached = SP_RANK_UNSKILLED;
  int count = 0;
  SpHero hero;

  g_return_val_if_fail(build != NULL && paths != NULL, 0);

  sp_hero_init(&hero, build, rules);

  const SpSkill saber = sp_hero_weapon_skill(&hero, &build->gear[SP_SLOT_WEAPON]);

  for (SpRank weapon = SP_RANK_EXPERT; weapon >= SP_RANK_BASIC; weapon--) {
    for (SpRank rank = weapon; rank > reached; rank--) {
      SpBuild path = *build;

      path.form = form;
      if (train(&path, rules, saber, weapon) && train_form(&path, rules, form, rank)) {
        paths[count++] = path;
        reached = rank;
      }
    }
  }
  if (count == 0 && sp_form_status(&hero, form).active == form) {
    paths[count] = *build;
    paths[count++].form = form;
  }
  return count;
}

void
sp_train_weapon(SpBuild *build, SpRuleSet rules)
{
  SpHero hero;

  g_return_if_fail(build != NULL);

  sp_hero_init(&hero, build, rules);

  const SpSkill skill = sp_hero_weapon_skill(&hero, &build->gear[SP_SLOT_WEAPON]);

  if (skill != SP_SKILL_NONE)
    train(build, rules, skill, SP_N_RANKS - 1);
}
