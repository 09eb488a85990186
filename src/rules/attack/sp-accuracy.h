/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/attack/sp-blow-context.h"
#include "rules/attack/sp-target-condition.h"
#include "rules/character/sp-form-effects.h"

enum {
  SP_D20 = 20,
  /* The accuracy that the game gives a blow that cannot hit. */
  SP_SURE_MISS_ACCURACY = -20,
};

/* A blow's accuracy, but for what earlier blows can change. Terms get their means. */
SpDist sp_accuracy(SpArena *arena, const SpBlowContext *context, const SpFormBlow *form,
                   SpTerms *terms);

/* The rest: what the marks on the target add. */
int sp_accuracy_from_condition(const SpBlowContext *context, SpTargetCondition condition,
                               SpTerms *terms);

/* The target's AC as the blow meets it, before its state counts. */
SpDist sp_target_ac(SpArena *arena, const SpBlowContext *context);

/* The chance that the blow misses before any roll. */
double sp_sure_miss_chance(const SpBlowContext *context);

/* How many faces of the d20 hit at an accuracy, for you and for monsters alike. */
static inline int
sp_faces_that_hit(int accuracy)
{
  return accuracy <= -10 ? 0 : CLAMP(accuracy - 1, 1, SP_D20);
}
