/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* Which forms to take how far with the slots of a level, and in what order. */
#define SP_TYPE_OUTLOOK_PANEL (sp_outlook_panel_get_type())
G_DECLARE_FINAL_TYPE(SpOutlookPanel, sp_outlook_panel, SP, OUTLOOK_PANEL, SpPanel)
