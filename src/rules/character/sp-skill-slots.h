/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"

/* The skill slots that a character has earned by @level, and those that a build's ranks cost. */
int sp_skill_slots_earned(const SpRole *role, int level);
int sp_skill_slots_spent(const SpBuild *build);

/* The rank that the role starts with for free. */
SpRank sp_skill_starting_rank(const SpRole *role, SpSkill skill);

/* The slots that the one advance to @rank costs. */
int sp_skill_advance_cost(const SpRole *role, SpSkill skill, SpRank rank);

/* The practice that @rank needs, in total. */
int sp_skill_practice_needed(SpRank rank);

/* The best trained rank among the skills that sabers use, which no form may pass. */
SpRank sp_skill_best_saber_rank(const SpBuild *build);

/* Shien for Djem So and Djem So for Shien, which raise each other; else SP_SKILL_NONE. */
SpSkill sp_skill_partner(SpSkill skill);
