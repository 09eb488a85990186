/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/monster/sp-foe-attack.h"
#include "rules/sp-figures.h"

/* Adds the terms of those @figures that say what the target does to the hero, and of its first
 * attack's @accuracy. Gives the rolls for a counter in a turn. */
double sp_explain_incoming(const SpHero *hero, const SpFormStatus *status,
                           const SpProtection *protection, const SpFigures *figures,
                           SpTerms *terms[SP_N_FIGURES], SpTerms *accuracy);

/* Translated: "Sting (poison)", "Double lightsaber". */
char *sp_foe_attack_describe(const SpFoeAttack *attack);
