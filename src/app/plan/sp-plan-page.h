/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The optimizer, the skill plan and the quest table, under one goal. */
#define SP_TYPE_PLAN_PAGE (sp_plan_page_get_type())
G_DECLARE_FINAL_TYPE(SpPlanPage, sp_plan_page, SP, PLAN_PAGE, SpPanel)
