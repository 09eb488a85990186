/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-context.h"
#include "rules/attack/sp-extras.h"

/* What one power does to the damage of a strike. */

/* One strike, as the powers of one item see it. */
typedef struct {
  SpArena *arena;
  const SpBlowContext *context;
  const SpEquipped *item;
  /* With the strike's d20, and whether the artifact applies. */
  const SpScene *scene;
  /* The weapon's main plain dice. */
  SpDice weapon_dice;
} SpStrike;

/* The effects that sp_power_damage() knows. */
#define SP_DAMAGING_EFFECTS                                                                        \
  (SP_EFFECT_BIT(SP_EFFECT_EXTRA) | SP_EFFECT_BIT(SP_EFFECT_PICK) |                                \
   SP_EFFECT_BIT(SP_EFFECT_DRAIN) | SP_EFFECT_BIT(SP_EFFECT_BLAST) |                               \
   SP_EFFECT_BIT(SP_EFFECT_BOLT) | SP_EFFECT_BIT(SP_EFFECT_MERCY) |                                \
   SP_EFFECT_BIT(SP_EFFECT_MAGICBANE) | SP_EFFECT_BIT(SP_EFFECT_VORPAL))

/* The ways in which @power, whose condition holds, can turn out. */
SpOnHits sp_power_damage(const SpStrike *strike, const SpPower *power);

/* Whether a magicbane power cancels on this strike, unless the target saves. */
bool sp_magicbane_cancels(const SpStrike *strike, const SpPower *power);

/* The rolls on which a magicbane power may act otherwise than on the roll below, as bits. */
guint32 sp_magicbane_thresholds(const SpEquipped *item, const SpPower *power);
