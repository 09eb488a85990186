/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/gear/sp-combatant.h"

SpCombatant
sp_combatant_of_target(const SpTarget *target)
{
  static const bool no_role[SP_N_ROLE_TAGS];
  const SpMonster *monster = target->monster;
  SpCombatant self = {
      .level = monster->level,
      .size = monster->size,
      .alignment = monster->alignment,
      .sanity = 100,
      .health = 100,
      .hp = sp_target_hp(target),
      .tags = monster->tags,
      .role_tags = no_role,
      .resists = monster->resists,
      .vulnerable = monster->vulnerable,
      .hates = monster->hates,
      .magic_save = monster->magic_save,
      .hit_die = monster->hit_die,
      .chaos_sides = monster->chaos_sides,
      /* The floor is taken to be lit, which blinds what sees by darkness. */
      .is_blind = monster->tags[SP_MONSTER_TAG_DARK_SIGHTED],
      .ac = target->geared ? monster->geared_ac : monster->ac,
      .ac_past_armor = monster->ac,
      .ac_spread = monster->ac_worst - monster->ac,
      .dodge_ac = monster->dodge_ac,
      .phased_dr = monster->phased_dr,
  };

  if (target->ac.is_set) {
    self.ac = self.ac_past_armor = target->ac.value;
    self.ac_spread = 0;
  }
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++) {
    const int own = (target->geared ? monster->geared_dr : monster->dr)[part];

    self.dr[part] = target->dr.is_set ? target->dr.value : own;
    self.aura_dr[part] = target->dr.is_set ? 0 : CLAMP(own, 0, monster->aura_dr[part]);
  }
  return self;
}

SpCombatant
sp_combatant_of_character(const SpCharacter *character)
{
  G_STATIC_ASSERT((int)SP_ROLE_LEVELS == (int)SP_LEVEL_MAX);

  return (SpCombatant){
      .is_hero = true,
      .level = character->level,
      .size = character->role->size,
      .alignment = character->alignment,
      .luck = character->luck,
      .insight = character->insight,
      .sanity = character->sanity,
      .tags = character->role->defences->tags,
      .resists = character->role->defences->resists,
      .role_tags = character->role->tags,
      .hates = character->role->hates |
               SP_BIT_IF(character->alignment == SP_ALIGNMENT_CHAOTIC, SP_HATE_LAW),
  };
}
