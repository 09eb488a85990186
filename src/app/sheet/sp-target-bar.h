/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The target, the situation and the training assumed, which the figures of every page depend on. */
#define SP_TYPE_TARGET_BAR (sp_target_bar_get_type())
G_DECLARE_FINAL_TYPE(SpTargetBar, sp_target_bar, SP, TARGET_BAR, SpPanel)
