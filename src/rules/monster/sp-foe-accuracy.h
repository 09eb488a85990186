/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/monster/sp-foe.h"
#include "rules/sp-terms.h"

/* The terms of accuracy that a monster's blows and shots share. */

/* Adds what the monster itself gives to the accuracy of an attack, at a rate for each level. */
void sp_foe_add_accuracy(const SpFoe *foe, double level_rate, bool armed, SpSum *sum);

/* Adds what any weapon or missile gives to it. */
void sp_foe_add_weapon_accuracy(const SpFoe *foe, const SpEquipped *weapon, SpSum *sum);

/* Adds the terms of what is rolled for each attack: the monster's own die, and the AC of @you. */
void sp_foe_explain_rolls(const SpFoe *foe, const SpCombatant *you, bool past_armor,
                          SpTerms *terms);
