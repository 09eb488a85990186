/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"

/* The attribute that the hero casts with: the main weapon's, or else the role's. */
SpCastingStat sp_casting_stat(const SpHero *hero);

/* Whether a worn piece, which may be no item, counts as metal for spell failure. */
bool sp_hinders_casting(const SpHero *hero, const SpItem *piece);

/* The points of penalty that role and gear bring to casting @spell. Less is better. */
int sp_spell_penalty(const SpHero *hero, const SpSpell *spell, SpTerms *terms);
