/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/melee/sp-swing.h"

/* A swing's accuracy, but for what earlier blows can change. Terms get their means. */
SpDist sp_accuracy(SpArena *arena, const SpSwing *swing, SpTerms *terms);

/* The parts that shots have too. The first is your size, dexterity, worn gear, load and feuds. */
void sp_accuracy_add_aim(const SpHero *hero, SpSum *sum);
SpDist sp_accuracy_of_luck(SpArena *arena, const SpHero *hero, SpTerms *terms);
SpDist sp_accuracy_add_artifact_die(SpArena *arena, SpDist accuracy, const SpBlowContext *context,
                                    const SpEquipped *weapon, SpTerms *terms);
