/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/skills/sp-advances.h"

/* The ways to train one form with the slots of a build's level. */

enum {
  /* One for each rank of the saber's skill from Basic. */
  SP_MAX_FORM_PATHS = 3,
};

/* Fills @paths with copies of @build that the game would let it reach, and returns their number.
 * Each takes @form, and the skill of the saber in hand, as far as the other leaves slots for. There
 * are none if the form cannot reach Basic, unless it is in effect as it is. */
int sp_form_paths(const SpBuild *build, SpRuleSet rules, SpForm form,
                  SpBuild paths[SP_MAX_FORM_PATHS]);

/* Takes the skill of the weapon in hand as far as the slots go. */
void sp_train_weapon(SpBuild *build, SpRuleSet rules);
