/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/widgets/sp-choice.h"

#include <gtk/gtk.h>

/* Scrolls through any number of choices with only the rows that are in view. GtkListView builds two
 * hundred before it shows one, and before GTK 4.12 cannot name them to a screen reader.
 *
 * Signals:
 *   chosen(SpChoice *)   a row was clicked */
#define SP_TYPE_CHOICE_VIEW (sp_choice_view_get_type())
G_DECLARE_FINAL_TYPE(SpChoiceView, sp_choice_view, SP, CHOICE_VIEW, GtkWidget)

/* Shows an array of SpChoice, which it keeps a reference to, from the top. The first call settles
 * the view's height. */
void sp_choice_view_set_choices(SpChoiceView *self, GPtrArray *choices);

/* Shows the choices again, after they have been weighed. */
void sp_choice_view_refresh(SpChoiceView *self);

/* Lends a choice; or NULL past the last. */
SpChoice *sp_choice_view_get_choice(SpChoiceView *self, int position);

/* The position of the choice that Enter would take, and that has the focus when the view does. */
int sp_choice_view_get_mark(SpChoiceView *self);

/* Marks the choice nearest to @position, and brings it into view. */
void sp_choice_view_set_mark(SpChoiceView *self, int position);
