/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"
#include "rules/sp-omissions.h"

/* Adds what the figures leave out about the target's round, weapons, shots and other attacks. */
void sp_omissions_add_attacks(SpOmissions *self, const SpHero *hero);
