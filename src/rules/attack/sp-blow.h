/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-reduction.h"
#include "rules/attack/sp-weapon-dice.h"
#include "rules/character/sp-form-effects.h"

enum {
  SP_MAX_STAGGERS = 3,
};

/* One blow of an attack command, with all that does not hang on the rolls or on earlier blows
 * worked out. Its distributions live in the arena that it was made in. */
typedef struct {
  SpBlowContext context;
  SpFormBlow form;
  SpPlainDice plain;

  SpDist accuracy;
  double sure_miss;
  /* Up to this many further tries, and this many always. */
  int extra_strikes;
  int extra_ends;

  SpDist base;
  int graze_base;
  /* Rings, attributes and skill, and the traits that leave no mark on the target. */
  SpDist bonuses;
  /* A fresh roll of the plain dice with the skill damage. */
  SpDist trait_damage;
  int bleed;
  double joust_chance;

  SpReduction reduction;
  /* For a first or a further strike, and before or after cancelling. */
  SpDist dr[2][2];
  bool can_cancel;
  /* Searing and poison. */
  SpDist unreduced;

  SpStagger staggers[SP_MAX_STAGGERS];
  int n_staggers;
  /* Whether marks that only open the target to sneak attacks are worth carrying. */
  bool tracks_openings;
  /* Whether a landed blow may drain a level. */
  bool drains;
} SpBlow;

void sp_blow_init(SpBlow *self, SpArena *arena, SpBlowContext made_with);

/* What the stance does to the blow, and the plain dice that this depends on. */
SpFormBlow sp_blow_form(const SpBlowContext *context, SpPlainDice *plain);
