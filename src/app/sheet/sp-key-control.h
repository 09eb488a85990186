/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/sheet/sp-place.h"

/* Shows one key of the build and edits it. Its label, its range and the kind of editor come from
 * the key's row, so a template names only its path: "character.level", "item.erosion".
 *
 * Properties:
 *   key       the path, which is set once
 *   caption   shown in place of the key's label, which stays its accessible name; may be empty */
#define SP_TYPE_KEY_CONTROL (sp_key_control_get_type())
G_DECLARE_FINAL_TYPE(SpKeyControl, sp_key_control, SP, KEY_CONTROL, SpPanel)

/* For a key of an item: says which item. It must be called before the control is shown. */
void sp_key_control_set_item(SpKeyControl *self, SpPlace item);

/* For an optional number: what it shows while the build leaves it to the rules. */
void sp_key_control_set_usual(SpKeyControl *self, int usual);

/* Whether the item can have the key, or has it anyway. Always true for a key of the build. */
bool sp_key_control_applies(SpKeyControl *self);

/* The spin button, check button or picker. */
GtkWidget *sp_key_control_get_editor(SpKeyControl *self);

/* The text that stands before the editor. */
const char *sp_key_control_get_caption(SpKeyControl *self);
