/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/widgets/sp-choice.h"

#include <gtk/gtk.h>

/* Shows one choice, with what it would change. A screen reader speaks all of that as its name. */
#define SP_TYPE_CHOICE_ROW (sp_choice_row_get_type())
G_DECLARE_FINAL_TYPE(SpChoiceRow, sp_choice_row, SP, CHOICE_ROW, GtkBox)

/* Shows @choice as it is now. @marked says that Enter would take it. */
void sp_choice_row_show(SpChoiceRow *self, SpChoice *choice, bool marked);
