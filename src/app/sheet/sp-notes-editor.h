/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* Edits the build's notes. */
#define SP_TYPE_NOTES_EDITOR (sp_notes_editor_get_type())
G_DECLARE_FINAL_TYPE(SpNotesEditor, sp_notes_editor, SP, NOTES_EDITOR, SpPanel)
