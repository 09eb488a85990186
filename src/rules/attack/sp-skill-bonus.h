/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-context.h"
#include "rules/sp-terms.h"

/* The skill that a blow is made with: bare-handed combat for a punch, a weapon that counts as
 * unarmed and most unlit sabers, and otherwise the weapon's. */
SpSkill sp_blow_skill(const SpBlowContext *context);

/* The rank that counts, which a second weapon holds to that of two-weapon combat. */
SpRank sp_blow_rank(const SpBlowContext *context, SpSkill skill);

void sp_skill_add_accuracy(const SpBlowContext *context, SpSum *sum);

/* What the rank alone gives. */
int sp_skill_plain_damage(const SpBlowContext *context, SpSkill skill);

/* With two-weapon losses and the role's bonuses, but without the form's. */
int sp_skill_damage(const SpBlowContext *context, SpSkill skill);
