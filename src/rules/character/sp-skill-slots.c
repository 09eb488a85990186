/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-skill-slots.h"

int
sp_skill_slots_earned(const SpRole *role, int level)
{
  return level - 1 + (role->tags[SP_ROLE_TAG_EXTRA_SLOTS] ? level / 2 : 0);
}

int
sp_skill_slots_spent(const SpBuild *build)
{
  const SpRole *role = build->character.role;
  int spent = 0;

  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    for (SpRank rank = sp_skill_starting_rank(role, skill) + 1;
         rank <= sp_build_trained_rank(build, skill); rank++)
      spent += sp_skill_advance_cost(role, skill, rank);
  return spent;
}

SpRank
sp_skill_starting_rank(const SpRole *role, SpSkill skill)
{
  return MAX(role->starting_skills[skill], SP_RANK_UNSKILLED);
}

int
sp_skill_advance_cost(const SpRole *role, SpSkill skill, SpRank rank)
{
  const bool cheap =
      skill <= SP_SKILL_JUYO || skill == SP_SKILL_BARE_HANDED_COMBAT ||
      (skill == SP_SKILL_TWO_WEAPON_COMBAT && role->skill_caps[skill] == SP_RANK_GRAND_MASTER);
  const int step = MAX(0, rank - SP_RANK_UNSKILLED);

  return cheap ? (step + 1) / 2 : step;
}

int
sp_skill_practice_needed(SpRank rank)
{
  const int step = MAX(0, rank - SP_RANK_UNSKILLED);

  return 20 * step * step;
}

SpRank
sp_skill_best_saber_rank(const SpBuild *build)
{
  SpRank best = SP_RANK_RESTRICTED;

  for (SpSkill skill = SP_SKILL_SABER; skill <= SP_SKILL_MACE; skill++)
    best = MAX(best, sp_build_trained_rank(build, skill));
  return best;
}

SpSkill
sp_skill_partner(SpSkill skill)
{
  if (skill == SP_SKILL_SHIEN)
    return SP_SKILL_DJEM_SO;
  return skill == SP_SKILL_DJEM_SO ? SP_SKILL_SHIEN : SP_SKILL_NONE;
}
