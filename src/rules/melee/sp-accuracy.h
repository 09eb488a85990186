/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/melee/sp-swing.h"

/* A swing's accuracy, but for what earlier blows can change. Terms get their means. */
SpDist sp_accuracy(SpArena *arena, const SpSwing *swing, SpTerms *terms);
