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
      .hp = sp_target_hp(target),
      .tags = monster->tags,
      .role_tags = no_role,
      .resists = monster->resists,
      .vulnerable = monster->vulnerable,
      .hates = monster->hates,
      .magic_save = monster->magic_save,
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

    self.dr[part] = target->dr.is_set ? target->dr.value : MAX(0, own);
    self.aura_dr[part] = target->dr.is_set ? 0 : MIN(self.dr[part], monster->aura_dr[part]);
  }
  return self;
}

SpCombatant
sp_combatant_of_character(const SpCharacter *character)
{
  static const bool no_tags[SP_N_MONSTER_TAGS];
  G_STATIC_ASSERT((int)SP_ROLE_LEVELS == (int)SP_LEVEL_MAX);

  return (SpCombatant){
      .is_hero = true,
      .level = character->level,
      .size = character->role->size,
      .alignment = character->alignment,
      .luck = character->luck,
      .tags = no_tags,
      .role_tags = character->role->tags,
      .hates = character->role->hates |
               SP_BIT_IF(character->alignment == SP_ALIGNMENT_CHAOTIC, SP_HATE_LAW),
  };
}
