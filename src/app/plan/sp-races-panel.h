/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The races of a new Anachrononaut side by side, at three levels. A cell opens its build. */
#define SP_TYPE_RACES_PANEL (sp_races_panel_get_type())
G_DECLARE_FINAL_TYPE(SpRacesPanel, sp_races_panel, SP, RACES_PANEL, SpPanel)
