/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* What next? Upgrades, the best outfit and the skill plan under one goal, and the races. */
#define SP_TYPE_PLAN_PAGE (sp_plan_page_get_type())
G_DECLARE_FINAL_TYPE(SpPlanPage, sp_plan_page, SP, PLAN_PAGE, SpPanel)
