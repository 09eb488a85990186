/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-context.h"
#include "rules/character/sp-form-status.h"
#include "rules/sp-terms.h"

/* Damage is floored, doubled and quartered on its way, so it is no sum of means. A term is instead
 * the change in the mean when one more step is let in, which makes the terms add up exactly. */

/* A term for each step of a blow's damage, and for each trait. */
void sp_explain_damage_per_hit(const SpHero *hero, const SpFormStatus *status, SpTerms *terms);

/* A term for each blow of the command. */
void sp_explain_damage_per_attack(const SpHero *hero, const SpFormStatus *status, SpTerms *terms);

/* The translated label of a step that is the same for every blow and shot, or NULL. */
const char *sp_damage_step_name(SpDamageStep step);
