/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-hero.h"
#include "rules/sp-terms.h"

/* The figures read only the sum of worn gear. These name each piece's share of it. */

/* Adds one of worn gear's bonuses times @sign, with a term for each piece. */
void sp_hero_add_worn_bonus(const SpHero *self, SpWornBonus bonus, int sign, SpSum *sum);

/* A term for each piece of armor: its AC, and its DR on @part against no attacker in particular. */
void sp_hero_explain_worn_ac(const SpHero *self, SpTerms *terms);
void sp_hero_explain_worn_dr(const SpHero *self, SpBodyPart part, SpTerms *terms);

/* The name of what is worn in @slot, for a label. */
const char *sp_hero_worn_name(const SpHero *self, SpSlot slot);
