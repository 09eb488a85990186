/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"

/* The game states rates of healing in points for this many turns. */
#define SP_RATE_TURNS 90.0

/* The mean hit points, and energy, that you regain in a turn when awake and not stepping. */
double sp_hp_regeneration(const SpHero *hero, SpTerms *terms);
double sp_energy_regeneration(const SpHero *hero, SpTerms *terms);

/* Whether the saber in the main hand draws on your life in place of a charge. */
bool sp_saber_feeds_on_you(const SpHero *hero);
