/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-goal.h"

/* How a build fights: its form and the styles of its weapons. Changing these costs nothing. */
typedef struct {
  SpForm form;
  SpTrait style;
  SpTrait offhand_style;
  /* From the means alone, and the more the better. For winning it is only a guide to which stances
   * are worth a duel. */
  double promise;
  SpScore score;
} SpStance;

/* For each form that the build can use, its best stance by promise; the most promising first, and
 * among equals the one that the build is in. Returns how many, which is at least one. */
int sp_stances_list(const SpBuild *build, const SpObjective *objective,
                    SpStance stances[SP_N_FORMS]);

/* Puts @build in that stance. */
void sp_stance_apply(const SpStance *self, SpBuild *build);
