/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow.h"
#include "rules/monster/sp-foe.h"

/* The part of a monster's attack that meets your DR. It is an SpBlow for the one resolver, made
 * without the attack's own dice and without your DR, which sp_foe_blow_loss() puts in. */

typedef enum {
  SP_LIMB_OTHER,
  SP_LIMB_WEAPON,
  SP_LIMB_PUNCH,
  SP_LIMB_KICK,
} SpLimb;

/* What the attack says about its blow. */
typedef struct {
  SpLimb limb;
  /* For SP_LIMB_WEAPON. */
  const SpEquipped *weapon;
  /* Whether it deals at least 1, and has the monster's strength behind it. */
  bool real;
  /* It gets no bonus from strength. */
  bool weak_hand;
  bool graze;
  int slashes;
  SpDice more_dice;
  bool sears_silver;
  bool past_armor;
  /* A missile has no traits. Its base damage is multiplied by its precision, and the strength
   * bonus by its share of strength. */
  bool missile;
  int precision;
  int strength_share;
} SpFoeBlowPlan;

typedef struct {
  const SpFoe *foe;
  SpBlow *blow;
  SpFoeBlowPlan plan;
  /* The chance that it opens a wound. */
  double bleed_chance;
} SpFoeBlow;

/* The blow lives in @arena. */
SpFoeBlow *sp_foe_blow_new(SpArena *arena, const SpFoe *foe, const SpFoeBlowPlan *plan);

/* The DR that it meets on @you. */
SpDist sp_foe_blow_dr(SpArena *arena, const SpFoeBlow *self, const SpCombatant *you);

/* Your loss to it, searing included, if @held is what it deals of the attack's own dice and it
 * meets @dr. */
SpDist sp_foe_blow_loss(SpArena *arena, const SpFoeBlow *self, SpDist held, SpDist dr);

/* The foe's blow with @weapon, or with none, before any traits. */
SpBlowContext sp_foe_context(const SpFoe *foe, const SpEquipped *weapon);

/* The traits that the foe has with @weapon, which may be NULL. */
SpTraitSet sp_foe_traits(const SpFoe *foe, const SpEquipped *weapon);
