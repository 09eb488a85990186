/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-form-status.h"
#include "rules/sp-terms.h"

enum {
  /* The movement points that an ordinary action costs. */
  SP_ACTION_COST = 12,
};

/* The movement points of one turn: one of two values. */
typedef struct {
  int low;
  int high;
  double high_chance;
} SpSpeedRoll;

/* After the form and the load. @terms, which may be NULL, sum to its mean. */
SpSpeedRoll sp_speed_roll(const SpHero *hero, const SpFormStatus *status, SpTerms *terms);

/* The mean movement points a turn. */
double sp_speed(const SpHero *hero, const SpFormStatus *status, SpTerms *terms);

/* The movement points that an attack command costs. */
int sp_attack_cost(const SpHero *hero, const SpFormStatus *status, SpTraitSet without_traits,
                   SpTerms *terms);
