/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The rest of the situation, and the figures that replace the target's own. */
#define SP_TYPE_SITUATION_EDITOR (sp_situation_editor_get_type())
G_DECLARE_FINAL_TYPE(SpSituationEditor, sp_situation_editor, SP, SITUATION_EDITOR, SpPanel)
