/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-context.h"
#include "rules/character/sp-form-effects.h"

/* When and how your blows are made. */
typedef struct {
  SpSituation situation;
  /* A turn of a fight after the first: the blow follows the line of the last, and the target is
   * taken to be hurt already. */
  bool later_turn;
  bool counter;
  /* Left out, to measure what they add. */
  SpDamageStepSet without_steps;
  SpTraitSet without_traits;
} SpOccasion;

/* One of your melee blows, before its numbers: what any blow has, and what only you bring. */
typedef struct {
  const SpHero *hero;
  const SpFormStatus *status;
  const SpOccasion *occasion;
  SpSlot hand;
  SpBlowContext context;
  /* Bare-handed combat for a punch, a weapon that counts as unarmed and most unlit sabers, and
   * otherwise the weapon's skill. */
  SpSkill skill;
  /* Both are all zeroes unless it is a weapon's blow. */
  SpPlainDice plain;
  SpFormBlow form;
  /* A second weapon takes nothing from the skill of a throw. */
  bool is_throw;
} SpSwing;

/* It borrows all that it is given. Gloves and rings are kept in @arena, and without one their
 * powers are left out. */
SpSwing sp_swing(SpArena *arena, const SpHero *hero, const SpFormStatus *status,
                 const SpOccasion *occasion, SpBlowKind kind, SpSlot hand);

/* The first blow of an attack: the main weapon's, or a punch. */
SpSwing sp_swing_main(SpArena *arena, const SpHero *hero, const SpFormStatus *status,
                      const SpOccasion *occasion);

/* The multiplier on the strength bonus. */
double sp_swing_grip(const SpSwing *self);

/* Whether it is a Madman's, with a weapon that answers to insight. */
static inline bool
sp_swing_has_insight(const SpSwing *self)
{
  return self->hero->you.insight > 0 && self->hero->role->tags[SP_ROLE_TAG_FRENZIED] &&
         sp_context_has_tag(&self->context, SP_TAG_INSIGHT);
}

/* Whether skill counts for it: it does not for a bite or a touch. */
static inline bool
sp_swing_is_trained(const SpSwing *self)
{
  return self->context.kind == SP_BLOW_WEAPON || self->context.kind == SP_BLOW_PUNCH;
}
