/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"
#include "rules/sp-omissions.h"

/* Adds what the figures leave out about one item, whoever holds it. */
void sp_omissions_add_item(SpOmissions *self, const SpBuild *build, const SpItem *item);

/* The same for all that the hero wears and wields, and the traits that it fights with. */
void sp_omissions_add_gear(SpOmissions *self, const SpHero *hero);

/* The words for a mark of an item or a material, or NULL if it has none. */
const SpOmissionText *sp_gear_mark_text(const char *mark);
