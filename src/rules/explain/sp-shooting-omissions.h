/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"
#include "rules/sp-omissions.h"

/* Adds what the figures leave out about the build's launchers and missiles: in a fire command, in
 * the off hand, and where one is held in melee. */
void sp_omissions_add_shooting(SpOmissions *self, const SpHero *hero);
