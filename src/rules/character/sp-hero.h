/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-tally.h"
#include "rules/character/sp-load.h"

/* The character with its gear on, facing the build's target. It borrows the build, and does not
 * follow later changes to its gear or target. */
typedef struct {
  const SpBuild *build;
  const SpRole *role;
  SpRuleSet rules;
  int level;
  /* With gear; strength as an index. */
  int attributes[SP_N_ATTRIBUTES];
  /* Its properties are those of every source together, and its hit points the mean, rounded. */
  SpCombatant you;
  SpCombatant target;
  /* The share of those properties that gear gives, and the share that you have without it. */
  SpPropertySet gear_properties;
  SpPropertySet innate_properties;
  /* NULL for a race that has none. */
  const SpBreath *breath;
  SpLoad load;
  SpWorn worn;
  /* The facts of conditions that are the same for both hands. */
  SpFactSet facts;
  /* How hard to work on its figures. It starts as quick. */
  SpEffort effort;

  /* Its commands are to fire, so a launcher counts in either hand. */
  bool shoots;

  /*< private >*/
  /* The hands for which sp_hero_held() has an item. */
  SpSlotSet hands;
  SpEquipped weapon;
  SpEquipped offhand;
  /* Of all the gear that is not worn. */
  SpPropertySet unworn_properties;
  int unworn_weight;
} SpHero;

/* Puts on the build's gear. */
void sp_hero_init(SpHero *self, const SpBuild *build, SpRuleSet rules);

/* The same for a build that is about to fire what its hands hold. */
void sp_hero_init_to_shoot(SpHero *self, const SpBuild *build, SpRuleSet rules);

/* Puts on @worn in place of whatever it wore. */
void sp_hero_wear(SpHero *self, const SpWorn *worn);

/* The share that @item would have in @slot, under the armor and cloak that the hero wears. */
SpWorn sp_hero_try_on(const SpHero *self, const SpItem *item, SpSlot slot);

/* For the conditions of what is held in @hand. It borrows the hero. */
SpScene sp_hero_scene(const SpHero *self, SpSlot hand);

/* What is in a hand, or NULL. In melee, a hand that sp_loadout_fights() denies is empty. */
static inline const SpEquipped *
sp_hero_held(const SpHero *self, SpSlot hand)
{
  const SpEquipped *held = hand == SP_SLOT_OFFHAND ? &self->offhand : &self->weapon;

  return SP_HAS(self->hands, hand == SP_SLOT_OFFHAND ? hand : SP_SLOT_WEAPON) ? held : NULL;
}

/* Whether either hand holds a lightsaber, lit or not. */
static inline bool
sp_hero_holds_saber(const SpHero *self)
{
  return sp_equipped_has_tag(sp_hero_held(self, SP_SLOT_WEAPON), SP_TAG_LIGHTSABER) ||
         sp_equipped_has_tag(sp_hero_held(self, SP_SLOT_OFFHAND), SP_TAG_LIGHTSABER);
}

/* Whether either hand holds one that is lit. */
static inline bool
sp_hero_holds_lit_saber(const SpHero *self)
{
  return (self->weapon.record && self->weapon.lit_saber) ||
         (self->offhand.record && self->offhand.lit_saber);
}

/* Whether worn gear has the mark. */
static inline bool
sp_hero_wears(const SpHero *self, SpWornMark mark)
{
  return SP_HAS(self->worn.influence.marks, mark);
}

/* Whether it has the property, from any source. */
static inline bool
sp_hero_has(const SpHero *self, SpProperty property)
{
  return sp_properties_has(self->you.properties, property);
}

/* Whether the character has reached a level that the role states, 0 being never. */
static inline bool
sp_hero_reached(const SpHero *self, int level)
{
  return level > 0 && self->level >= level;
}

/* Its breath, once that has grown to add speed and strength; or NULL. */
static inline const SpBreath *
sp_hero_grown_breath(const SpHero *self)
{
  return self->breath && self->level >= self->breath->from_level ? self->breath : NULL;
}

/* What strength adds to accuracy. */
int sp_hero_strength_accuracy(const SpHero *self);

/* The rank that counts in a fight, after Shien and Djem So raise each other. */
SpRank sp_hero_rank(const SpHero *self, SpSkill skill);

/* The skill that a weapon uses: bare-handed combat for NULL, SP_SKILL_NONE if it has none. */
SpSkill sp_hero_skill_with(const SpHero *self, const SpEquipped *weapon);

/* The rank in that skill. */
SpRank sp_hero_rank_with(const SpHero *self, const SpEquipped *weapon);

/* For an item that need not be held, and may be NULL or no item. */
SpSkill sp_hero_weapon_skill(const SpHero *self, const SpItem *weapon);
bool sp_hero_needs_both_hands(const SpHero *self, const SpItem *weapon);

/* Whether the role can learn the form at all. */
bool sp_hero_can_learn(const SpHero *self, SpForm form);

/* Trains every form that can be learnt, and the wielded saber's skill, to @rank, if stated. */
void sp_rules_train_forms(SpBuild *build, SpRuleSet rules, SpRank rank);
