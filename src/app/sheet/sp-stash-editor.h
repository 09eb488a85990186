/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* Lists the pack and the stash, and edits the item that is selected. */
#define SP_TYPE_STASH_EDITOR (sp_stash_editor_get_type())
G_DECLARE_FINAL_TYPE(SpStashEditor, sp_stash_editor, SP, STASH_EDITOR, SpPanel)
