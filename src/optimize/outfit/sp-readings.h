/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-lens.h"
#include "rules/character/sp-hero.h"

/* What each figure reads of worn gear, for a hero with these weapons and this target, whatever it
 * wears, and in any of @forms. The form in effect, and the load, are taken as known.
 *
 * A field that is new to SpInfluence is seen by every lens until it is masked here, and a test
 * changes each masked one and sees no figure move. */

/* Which form comes of selecting each. */
SpLens sp_reading_of_stance(SpFormSet forms);

/* The damage of a command and of a counter, their chances and their cost. */
SpLens sp_reading_of_blows(const SpHero *hero, SpFormSet forms, SpFists fists);

/* Movement points. Flight counts only if some boots @may_hobble. */
SpLens sp_reading_of_speed(const SpHero *hero, bool may_hobble);

/* Encumbrance. */
SpLens sp_reading_of_load(void);

/* Armor class. Charisma counts only if some piece may make it agility. */
SpLens sp_reading_of_ac(const SpHero *hero, SpFormSet forms, bool charisma_may_count);

/* Beside the armor class: the target's melee round, and its special attacks. */
SpLens sp_reading_of_round(const SpHero *hero);
SpLens sp_reading_of_specials(const SpHero *hero);

/* Whether your armor can change how many counters you get. They then read the round, but no DR. */
bool sp_counters_vary(const SpHero *hero, SpFormSet forms);

/* Whether the hero has these properties. */
SpLens sp_reading_of_properties(SpPropertySet properties);
