/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"
#include "app/widgets/sp-choice.h"

#include <gtk/gtk.h>

/* What a picker opens. Typing searches, the arrow keys move, and Enter takes the marked choice.
 *
 * Signals:
 *   chosen(SpChoice *) */
#define SP_TYPE_CHOICE_LIST (sp_choice_list_get_type())
G_DECLARE_FINAL_TYPE(SpChoiceList, sp_choice_list, SP, CHOICE_LIST, GtkBox)

/* With a @document, the choices' outcomes are weighed against its build, off the main thread. */
GtkWidget *sp_choice_list_new(GPtrArray *choices, SpDocument *document);

/* Shows @choices in place of those that it has, and keeps the search, the mark and the scrolling.
 */
void sp_choice_list_renew(SpChoiceList *self, GPtrArray *choices, SpDocument *document);
