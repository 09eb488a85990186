/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"
#include "plan/sp-goal.h"

/* What the plans for a document aim at: a goal, the foes that it is judged against, and the
 * properties to keep. It is no part of the build or of its history. Setting any of it makes the
 * document emit "changed". */

/* The goal, which at first is to win, with the document's rules and the foes. */
SpObjective sp_plan_aim_get_objective(SpDocument *document);

/* Does nothing if that is the goal already. */
void sp_plan_aim_set_goal(SpDocument *document, SpGoal goal);

/* NULL for the build's target. The quest of the build's role follows a change of role. */
void sp_plan_aim_set_foes(SpDocument *document, const SpMonsterList *foes);

/* The properties that plans keep. Until they are set, and again once a build is loaded, they are
 * those of sp_build_essential_properties(). */
SpPropertySet sp_plan_aim_get_essential(SpDocument *document);
void sp_plan_aim_set_essential(SpDocument *document, SpPropertySet essential);
