/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/explain/sp-explanation.h"
#include "rules/monster/sp-foe-attack.h"

/* Fills in the terms of what the target does to the hero, and gives the rolls for a counter in a
 * turn. The explanation's figures must be set. */
double sp_explain_incoming(SpExplanation *explanation, const SpHero *hero,
                           const SpFormStatus *status, const SpProtection *protection);

/* Translated: "Sting (poison)", "Double lightsaber". */
char *sp_foe_attack_describe(const SpFoeAttack *attack);
