/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The best outfit for each form, and what narrows the search. */
#define SP_TYPE_OPTIMIZER_PANEL (sp_optimizer_panel_get_type())
G_DECLARE_FINAL_TYPE(SpOptimizerPanel, sp_optimizer_panel, SP, OPTIMIZER_PANEL, SpPanel)
