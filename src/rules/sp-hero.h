/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/sp-rule-set.h"

/* The character with its gear on. It borrows the build. */
typedef struct {
  const SpBuild *build;
  const SpRole *role;
  SpRuleSet rules;
  int level;
  /* With gear; strength as an index. */
  int attributes[SP_N_ATTRIBUTES];
  SpPropertySet properties;
} SpHero;

void sp_hero_init(SpHero *self, const SpBuild *build, SpRuleSet rules);

/* The rank that counts in a fight, after Shien and Djem So raise each other. */
SpRank sp_hero_rank(const SpHero *self, SpSkill skill);

/* The skill that a weapon uses: bare-handed combat for no weapon, SP_SKILL_NONE if it has none. */
SpSkill sp_hero_weapon_skill(const SpHero *self, const SpItem *weapon);

bool sp_hero_needs_both_hands(const SpHero *self, const SpItem *weapon);

/* Whether the role can learn the form at all. */
bool sp_hero_can_learn(const SpHero *self, SpForm form);

/* Trains every form that can be learnt, and the wielded saber's skill, to @rank. */
void sp_rules_train_forms(SpBuild *build, SpRuleSet rules, SpRank rank);
