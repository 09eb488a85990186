/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/ranged/sp-shot.h"

/* A missile's flight as a blow for the resolver. None of these takes a ray. */

/* Its accuracy, but for what earlier shots can change. Terms get their means. */
SpDist sp_shot_accuracy(SpArena *arena, const SpShot *shot, SpTerms *terms);

/* How many times its base damage counts: more than once only for a precise shot. */
int sp_shot_precision(const SpShot *shot);

/* The blow, without straying, range or blasts. It lives in @arena. */
const SpBlow *sp_shot_blow(SpArena *arena, const SpShot *shot);
