/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The best form against each monster of the Anachrononaut quest. */
#define SP_TYPE_QUEST_PANEL (sp_quest_panel_get_type())
G_DECLARE_FINAL_TYPE(SpQuestPanel, sp_quest_panel, SP, QUEST_PANEL, SpPanel)
