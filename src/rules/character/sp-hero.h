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

/* What one item does to one attribute. */
typedef struct {
  int add;
  /* Added after a race's least charisma is applied. */
  int late_add;
  /* The plain value that it fixes, or 0. */
  int set;
} SpAttributeShare;

SpAttributeShare sp_attribute_share(const SpBuild *build, SpSlot slot, SpAttribute attribute);

/* The item in a slot, or NULL. */
static inline const SpItem *
sp_hero_gear(const SpHero *self, SpSlot slot)
{
  return self->build->gear[slot].type ? &self->build->gear[slot] : NULL;
}

/* The first piece of worn armor with the tag, or NULL. */
const SpItem *sp_hero_find_worn(const SpHero *self, SpTag tag);

/* Whether the character has reached a level that the role states, 0 being never. */
static inline bool
sp_hero_reached(const SpHero *self, int level)
{
  return level > 0 && self->level >= level;
}

/* Whether body armor covers the upper torso. */
bool sp_hero_chest_is_armored(const SpBuild *build);

/* What strength adds to accuracy. */
int sp_hero_strength_accuracy(const SpHero *self);

/* The rank that counts in a fight, after Shien and Djem So raise each other. */
SpRank sp_hero_rank(const SpHero *self, SpSkill skill);

/* The skill that a weapon uses: bare-handed combat for no weapon, SP_SKILL_NONE if it has none. */
SpSkill sp_hero_weapon_skill(const SpHero *self, const SpItem *weapon);

bool sp_hero_needs_both_hands(const SpHero *self, const SpItem *weapon);

/* Whether the role can learn the form at all. */
bool sp_hero_can_learn(const SpHero *self, SpForm form);

/* Trains every form that can be learnt, and the wielded saber's skill, to @rank, if stated. */
void sp_rules_train_forms(SpBuild *build, SpRuleSet rules, SpRank rank);
