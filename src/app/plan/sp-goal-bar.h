/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* What every plan is after, whom it is judged against, and the properties that it must keep. */
#define SP_TYPE_GOAL_BAR (sp_goal_bar_get_type())
G_DECLARE_FINAL_TYPE(SpGoalBar, sp_goal_bar, SP, GOAL_BAR, SpPanel)
