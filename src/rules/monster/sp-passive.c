/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/monster/sp-passive.h"

SpPassive
sp_passive(SpArena *arena, const SpFoe *foe, const SpCombatant *you, bool forced)
{
  const SpAttackDamage *damage = foe->monster->passive.damage;
  SpDice dice = foe->monster->passive.dice;
  SpPassive self = {damage, .loss = sp_dist_constant(0)};

  if (!damage)
    return self;
  if (dice.count == 0)
    dice.count = foe->it.level / 3 + 1;
  self.always = damage->passive_always;
  self.loss = sp_harms_damage(arena, &damage->passive, foe, sp_dist_dice(arena, dice), you);
  for (int i = 0; i < damage->passive.n_riders; i++) {
    const SpRider *rider = &damage->passive.riders[i];
    const bool escaped = forced && rider->hazard == SP_HAZARD_PARALYSIS;

    sp_risks_add(&self.risks, rider->hazard, escaped ? 0 : sp_trigger_chance(&rider->trigger, foe));
  }
  return self;
}
