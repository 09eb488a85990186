/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/ranged/sp-fire-means.h"
#include "rules/sp-shot-figures.h"

/* The figures of a fire command. The heroes here are those of an SpShooter. */

/* The means: all but what is free and what it takes to kill. */
SpShooting sp_shooting_means(const SpHero *hero);

/* Adds to the means what is fired before the target arrives. You act first, both sides move at
 * their mean speeds, and it walks straight at you. @terms gets the damage by distance. */
void sp_shooting_add_approach(SpShooting *self, const SpHero *hero, SpTerms *terms);

/* Adds to the means what it takes to kill, given the commands that damage alone would need. */
void sp_shooting_add_fight(SpShooting *self, double attacks, bool is_approximate);
