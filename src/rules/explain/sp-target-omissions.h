/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"
#include "rules/sp-omissions.h"

/* Adds what the figures leave out about the hero's target. */
void sp_omissions_add_target(SpOmissions *self, const SpHero *hero);

/* The words for a mark of a monster, or NULL if it has none. */
const SpOmissionText *sp_monster_mark_text(const char *mark);
