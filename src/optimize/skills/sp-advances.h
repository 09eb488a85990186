/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-goal.h"

/* Raising one skill by one rank. */
typedef struct {
  SpSkill skill;
  SpRank rank;
  int cost;
  /* The first level with slots for it, which may be the present one; 0 if there is none. */
  int level;
} SpAdvance;

typedef struct {
  SpAdvance advance;
  /* What the best form after it gains on the best form before it. */
  double gain;
  /* The form that it trains, or else the best one after it, with that form's figures. */
  SpForm form;
  SpScore before;
  SpScore after;
  /* It helps only a fire command, whose damage the gain and the scores then are. */
  bool is_for_shooting;
  /* It raises the best saber skill, which no form may pass. */
  bool opens_forms;
  /* It trains a form that the body armor blocks. */
  bool is_blocked;
  /* The practice that the rank needs, in total. */
  int practice;
} SpRankedAdvance;

/* The next advance of @skill, if the game would allow it given slots and practice. */
bool sp_advance_next(const SpHero *hero, SpSkill skill, SpAdvance *advance);

/* Whether the forms after Shii-Cho gain no practice until Shii-Cho is Basic. */
bool sp_advance_needs_shii_cho(const SpHero *hero);

/* Whether what @hero holds or shoots is used with @skill. */
bool sp_advance_serves_gear(const SpHero *hero, SpSkill skill);

/* The first level that has earned @slots, or 0. */
int sp_advance_level_for(const SpRole *role, int slots);

/* An SpRankedAdvance for each next advance of a form, or of a skill that bears on the fight. The
 * most gain a slot comes first. */
GArray *sp_advances_rank(const SpBuild *build, SpRuleSet rules, SpGoal goal);
