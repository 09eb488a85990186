/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-hero.h"

#include "build/sp-target-arms.h"
#include "rules/attack/sp-weapon-traits.h"
#include "rules/character/sp-maxima.h"
#include "rules/gear/sp-grants.h"
#include "rules/gear/sp-loadout.h"
#include "rules/gear/sp-weight.h"

static SpFactSet
situation_facts(const SpBuild *build)
{
  const SpSituation *situation = &build->situation;

  return SP_BIT_IF(situation->flat_footed, SP_FACT_FLAT_FOOTED) |
         SP_BIT_IF(sp_build_target_has_saber(build), SP_FACT_TARGET_SABER) |
         SP_BIT_IF(situation->target_state == SP_TARGET_STATE_FLEEING, SP_FACT_BACK_TURNED);
}

/* Worn gear knows nothing of the hands, so that one sum serves every weapon. */
static SpWearer
wearer_of(const SpHero *self, SpFactSet layers)
{
  return (SpWearer){
      .character = &self->build->character,
      .scene = {&self->you, &self->target, .facts = situation_facts(self->build) | layers},
      .shield_rank = sp_hero_rank(self, SP_SKILL_SHIELD),
      .rules = self->rules,
  };
}

static SpPropertySet
find_innate_properties(const SpCharacter *character)
{
  SpPropertySet properties = sp_properties_union(
      sp_properties_union(character->role->properties[character->level], character->intrinsics),
      sp_grant_of_breath(character));

  if (character->speed != SP_SPEED_NORMAL)
    sp_properties_add(&properties,
                      character->speed == SP_SPEED_FAST ? SP_PROPERTY_FAST : SP_PROPERTY_VERY_FAST);
  return sp_properties_with_implied(properties);
}

static void
gather_unworn_gear(SpHero *self)
{
  const SpCharacter *character = &self->build->character;
  const SpItem *idle;

  self->unworn_properties =
      self->weapon.record ? sp_grant_in_use(&self->weapon, character) : (SpPropertySet){0};
  self->unworn_weight = sp_weight_carried(&self->build->gear[SP_SLOT_WEAPON], character);
  for (guint place = 0; (idle = sp_build_next_idle(self->build, &place));) {
    self->unworn_properties =
        sp_properties_union(self->unworn_properties, sp_grant_when_idle(idle->type));
    self->unworn_weight += sp_weight_carried(idle, character);
  }
}

static void
gather_properties(SpHero *self)
{
  const SpInfluence *worn = &self->worn.influence;
  const SpPropertySet blocked =
      self->weapon.record ? sp_properties_union(worn->blocked, self->weapon.record->blocks)
                          : worn->blocked;

  self->gear_properties =
      sp_properties_minus(sp_properties_union(worn->properties, self->unworn_properties), blocked);
  self->you.properties = sp_properties_union(self->gear_properties,
                                             sp_properties_minus(self->innate_properties, blocked));
  if (sp_hero_has(self, SP_PROPERTY_VERY_FAST))
    sp_properties_remove(&self->you.properties, SP_PROPERTY_FAST);
}

static void
init(SpHero *self, const SpBuild *build, SpRuleSet rules, bool shoots)
{
  self->shoots = shoots;
  self->hands = 0;
  SP_FOR_SLOTS (hand, SP_SLOTS_HANDS)
    self->hands |=
        SP_BIT_IF(build->gear[hand].type && (shoots || sp_loadout_fights(build, hand)), hand);
  self->build = build;
  self->role = build->character.role;
  self->rules = rules;
  self->effort = SP_EFFORT_QUICK;
  self->level = build->character.level;
  self->you = sp_combatant_of_character(&build->character);
  self->target = sp_combatant_of_target(&build->target);
  sp_equip(&self->weapon, &build->gear[SP_SLOT_WEAPON], self->you.size);
  sp_equip(&self->offhand, &build->gear[SP_SLOT_OFFHAND], self->you.size);
  self->you.health = build->situation.health;
  self->target.is_blind |=
      self->target.tags[SP_MONSTER_TAG_DAZZLED] && sp_hero_holds_lit_saber(self);
  self->breath = sp_breath_of(&build->character);
  self->innate_properties = self->you.properties = find_innate_properties(&build->character);
  gather_unworn_gear(self);

  const SpWorn worn = sp_worn_sum(build->gear, wearer_of(self, 0));

  sp_hero_wear(self, &worn);
}

void
sp_hero_init(SpHero *self, const SpBuild *build, SpRuleSet rules)
{
  init(self, build, rules, false);
}

void
sp_hero_init_to_shoot(SpHero *self, const SpBuild *build, SpRuleSet rules)
{
  init(self, build, rules, true);
}

void
sp_hero_wear(SpHero *self, const SpWorn *worn)
{
  const SpCharacter *character = &self->build->character;
  SpAttributeShifts shifts = worn->influence.attributes;

  self->worn = *worn;
  self->facts = situation_facts(self->build) | sp_worn_facts(worn->influence.marks) |
                SP_BIT_IF(sp_hero_held(self, SP_SLOT_OFFHAND), SP_FACT_TWO_WEAPONS) |
                SP_BIT_IF(self->role->martial_arts, SP_FACT_MARTIAL_ARTS);
  gather_properties(self);

  const SpScene scene = sp_hero_scene(self, SP_SLOT_WEAPON);

  sp_attribute_shifts_add(&shifts, sp_hero_held(self, SP_SLOT_WEAPON), &scene);
  sp_attribute_shifts_add_offhand(&shifts, sp_hero_held(self, SP_SLOT_OFFHAND));
  for (SpAttribute attribute = 0; attribute < SP_N_ATTRIBUTES; attribute++)
    self->you.attributes[attribute] = self->attributes[attribute] =
        sp_attribute_shifts_apply(&shifts, character, attribute);
  self->you.hp = (int)(sp_max_hp(character, self->attributes[SP_ATTRIBUTE_CON], NULL) + 0.5);
  self->load =
      sp_load(character, self->unworn_weight + worn->influence.weight,
              sp_capacity(character, self->attributes, sp_hero_has(self, SP_PROPERTY_LEVITATION),
                          &worn->influence, NULL));
}

SpWorn
sp_hero_try_on(const SpHero *self, const SpItem *item, SpSlot slot)
{
  const SpWearer wearer = wearer_of(self, self->facts & SP_FACTS_OF_LAYERS);
  SpWorn share = {0};

  sp_worn_add(&share, &wearer, item, slot);
  return share;
}

SpScene
sp_hero_scene(const SpHero *self, SpSlot hand)
{
  const SpEquipped *offhand = sp_hero_held(self, SP_SLOT_OFFHAND);
  const bool main_hand = hand != SP_SLOT_OFFHAND;

  return (SpScene){&self->you, &self->target, offhand,
                   self->facts | SP_BIT_IF(main_hand, SP_FACT_MAIN_HAND) |
                       SP_BIT_IF(main_hand && !offhand, SP_FACT_ALONE)};
}

int
sp_hero_strength_accuracy(const SpHero *self)
{
  const int strength = self->attributes[SP_ATTRIBUTE_STR];

  return -2 + (strength >= 6) + (strength >= 8) + (strength >= 17) + (strength >= 29) +
         (strength >= 38);
}

bool
sp_hero_needs_both_hands(const SpHero *self, const SpItem *weapon)
{
  SpEquipped held;

  return sp_weapon_needs_both_hands(sp_equip(&held, weapon, self->you.size), &self->you);
}
