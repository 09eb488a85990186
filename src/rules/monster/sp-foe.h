/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-guard.h"
#include "rules/character/sp-protection.h"

/* What your blows can have done to the target's own. All zeroes is a fresh one. */
typedef struct {
  bool weapon_broken;
  int punctures;
} SpFoeState;

/* The target as it faces you: all that its attacks read but your AC and the DR of your armor, so
 * that one foe serves many forms and suits. */
typedef struct {
  const SpMonster *monster;
  SpCombatant it;
  SpCombatant you;
  /* All zeroes, since the build's situation describes your blows and not the target's. */
  SpSituation situation;
  SpFoeState state;
  /* Either may be NULL. They are without properties, coatings, gems and hilts. */
  const SpEquipped *weapon;
  const SpEquipped *offhand;
  bool has_shield;
  /* Its weapon has a second blade on, which your stance does not cancel. */
  bool both_blades;
  /* All that protects you from its attacks, and the properties that you would have without gear. */
  SpGuards guards;
  SpPropertySet innate;
  int cancellation;
  int magic_dr;
} SpFoe;

/* The hero's target, against the hero in a form. It lives in @arena, and borrows nothing else. */
SpFoe *sp_foe_new(SpArena *arena, const SpHero *hero, const SpFormStatus *status,
                  const SpProtection *protection, SpFoeState state);

/* @item in a monster's hands, which make nothing of its additions; or NULL for no item. */
const SpEquipped *sp_foe_equip(SpArena *arena, const SpItem *item, SpSize holder);

/* All that protects the hero in a form. */
SpGuards sp_hero_guards(const SpHero *hero, const SpFormStatus *status);

/* Whether you have the guard. */
static inline bool
sp_foe_meets(const SpFoe *self, SpGuard guard)
{
  return sp_guards_has(&self->guards, guard);
}
