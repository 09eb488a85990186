/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The next advances by gain a slot, and an order that reaches the build's skills. */
#define SP_TYPE_SKILLS_PANEL (sp_skills_panel_get_type())
G_DECLARE_FINAL_TYPE(SpSkillsPanel, sp_skills_panel, SP, SKILLS_PANEL, SpPanel)
