/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "rules/sp-terms.h"

/* The mean maximum of hit points for this Constitution, or the one that the character states. */
double sp_max_hp(const SpCharacter *character, int constitution, SpTerms *terms);

/* The mean maximum of energy for this Intelligence. */
double sp_max_energy(const SpCharacter *character, int intelligence, SpTerms *terms);
