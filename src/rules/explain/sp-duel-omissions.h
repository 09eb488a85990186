/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"
#include "rules/sp-omissions.h"

/* Adds what only a duel leaves out, of the hero and of its target. */
void sp_omissions_add_duel(SpOmissions *self, const SpHero *hero);

/* The words for one of a monster's behaviours, or NULL if there is no such behaviour. */
const SpOmissionText *sp_behaviour_text(const char *behaviour);
