/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/melee/sp-swing.h"

/* The rank that counts, which a second weapon holds to that of two-weapon combat. */
SpRank sp_swing_rank(const SpSwing *swing, SpSkill skill);

/* Adds what the swing's skill, two weapons and the role's own skills do to accuracy. */
void sp_skill_add_accuracy(const SpSwing *swing, SpSum *sum);

/* The damage that your bare-handed rank alone gives. */
int sp_skill_bare_handed_damage(const SpHero *hero);

/* The damage of a skill, with two-weapon losses and the role's bonuses, but without the form's. */
int sp_skill_damage(const SpSwing *swing, SpSkill skill);
