/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* What the target does to you in the selected form, with the deadliest first. */
#define SP_TYPE_TARGET_VIEW (sp_target_view_get_type())
G_DECLARE_FINAL_TYPE(SpTargetView, sp_target_view, SP, TARGET_VIEW, SpPanel)
