/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-save.h"

#include "rules/attack/sp-hit-chance.h"
#include "rules/attack/sp-target-accuracy.h"

enum {
  WEAPON_POWER = 45,
};

static int
element_factor(const SpCombatant *target, SpDamageType type)
{
  if (SP_HAS(target->resists, type))
    return 0;
  return SP_HAS(target->vulnerable, type) ? 2 : 1;
}

double
sp_save_chance(const SpBlowContext *context, int power)
{
  const int luck = context->attacker->luck;
  const int sides = MAX(1, ABS(luck));
  double chance = 0;

  for (int face = 1; face <= sides; face++) {
    const int odds =
        100 + power + (luck < 0 ? -face : face) / 2 - CLAMP(context->target->level, 1, 50);

    chance += MIN(1.0, (double)context->target->magic_save / odds) / sides;
  }
  return chance;
}

int
sp_save_power(const SpBlowContext *context, SpSave save)
{
  const SpCombatant *attacker = context->attacker;

  return save == SP_SAVE_SPELL ? attacker->level + attacker->attributes[SP_ATTRIBUTE_CHA] - 11
                               : WEAPON_POWER;
}

SpDist
sp_blast_damage(SpArena *arena, const SpBlowContext *context, SpDice dice, SpDamageType type,
                int power)
{
  const SpDist roll = sp_dist_dice(arena, dice);
  const SpDist full = sp_dist_divide(
      arena, sp_dist_multiply(arena, roll, MAX(SP_SIZE_MEDIUM, context->target->size)), 2);
  const SpDist loss =
      sp_dist_mix(arena, full, sp_dist_divide(arena, roll, 2), sp_save_chance(context, power));

  return sp_dist_multiply(arena, loss,
                          element_factor(context->target, type) *
                              (context->situation->flat_footed ? 2 : 1));
}

SpDist
sp_bolt_damage(SpArena *arena, const SpBlowContext *context)
{
  const SpCombatant *target = context->target;
  const SpDist roll = sp_dist_dice(arena, (SpDice){6, 6});
  const SpDist loss = sp_dist_mix(arena, roll, sp_dist_divide(arena, roll, 2),
                                  sp_save_chance(context, 12 + 2 * MAX(0, context->wand_rank - 1)));

  if (target->tags[SP_MONSTER_TAG_REFLECTS])
    return sp_dist_constant(0);
  return sp_dist_mix(
      arena, sp_dist_constant(0),
      sp_dist_multiply(arena, loss, element_factor(target, SP_DAMAGE_TYPE_SHOCK)),
      sp_bolt_hit_chance(arena, target, sp_passes_armor(context), sp_dodge_lost(context, false)));
}
