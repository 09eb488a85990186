/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "catalogue/sp-strength.h"

/* Either side of a fight, as the rules of a blow see it. It is a plain value. */
typedef struct {
  /* The game rolls your very low AC and very high DR for each blow, and a monster's never. */
  bool is_hero;
  int level;
  SpSize size;
  SpAlignment alignment;
  int luck;
  /* With gear; strength as an index. A monster has none. */
  int attributes[SP_N_ATTRIBUTES];
  /* Each out of 100. */
  int insight;
  int sanity;
  int health;
  /* What a fight starts with. */
  int hp;
  /* By SpMonsterTag and by SpRoleTag. Neither is ever NULL. */
  const bool *tags;
  const bool *role_tags;
  SpPropertySet properties;
  SpDamageTypeSet resists;
  SpDamageTypeSet vulnerable;
  SpHateSet hates;
  /* In percent. */
  int magic_save;
  /* The sides of the die of hit points that goes with a drained level. */
  int hit_die;
  /* The most that chaos sears it for. */
  int chaos_sides;
  bool is_blind;

  int ac;
  /* What a blow meets that passes worn armor. */
  int ac_past_armor;
  /* Each blow adds from 0 to this to either AC. */
  int ac_spread;
  /* The points that a monster loses when it cannot move. */
  int dodge_ac;
  bool rolls_ac_twice;
  int dr[SP_N_BODY_PARTS];
  /* The part of each DR that cancelling takes away. */
  int aura_dr[SP_N_BODY_PARTS];
  /* What a phasing weapon meets. */
  int phased_dr;
} SpCombatant;

/* The monster, with the figures that the build states in place of its own. */
SpCombatant sp_combatant_of_target(const SpTarget *target);

/* You as role and level make you. sp_hero_init() adds properties and hit points, and
 * sp_protection_combatant() your AC and DR. */
SpCombatant sp_combatant_of_character(const SpCharacter *character);

/* What an attribute other than strength adds to damage, before the weapon scales it. */
static inline int
sp_attribute_modifier(int value)
{
  return value == SP_ATTRIBUTE_MAX ? 8 : (value - 10) / 2;
}

/* How far a mercurial weapon has woken for a holder of @level: below SP_N_MERCURIAL_TIERS, and -1
 * for not yet. */
static inline int
sp_mercurial_tier(int level)
{
  return (level >= 3) + (level >= 10) + (level >= 18) - 1;
}
