/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-special-attacks.h"
#include "rules/monster/sp-foe.h"

/* Spells, gazes and the rest, from the measured table. */

/* All that protects you from them. */
typedef struct {
  SpGuards guards;
  /* The race's id. */
  const char *race;
  double dr;
  double ac;
  double burn_chance;
} SpShelter;

/* What the hero has in a form. */
SpShelter sp_shelter(const SpHero *hero, const SpFormStatus *status,
                     const SpProtection *protection);

/* The component's rate times all its factors: how often a round it strikes with its whole mean. It
 * may be above 1. */
double sp_special_rate(const SpSpecialAttacks *attacks, const SpSpecialComponent *component,
                       const SpShelter *shelter);

/* The mean hit points that they take in a round. @attacks may be NULL. @hazards, which may be NULL
 * too, must start as zeroes. */
double sp_specials_per_round(const SpSpecialAttacks *attacks, const SpShelter *shelter,
                             SpHazardChances *hazards, SpTerms *terms);
