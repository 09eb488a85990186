/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"

/* What casting one spell comes to. */
typedef struct {
  /* From 0 to 1, in whole percents. */
  double failure;
  /* A cast that fails costs half. */
  int energy;
  /* The turns after the cast for which Niman stays up. */
  int recency;
} SpCast;

/* For any spell, known or not. @failure_terms, which may be NULL, sum to the failure. */
SpCast sp_cast(const SpHero *hero, const SpSpell *spell, SpTerms *failure_terms);

/* Whether the hero is strong enough to try a spell at all. */
bool sp_can_try_spells(const SpHero *hero);
