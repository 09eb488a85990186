/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* Lays its children out like words: in a line, and on further lines where they do not fit. A child
 * that expands takes what is left of its line. */
#define SP_TYPE_WRAP_BOX (sp_wrap_box_get_type())
G_DECLARE_FINAL_TYPE(SpWrapBox, sp_wrap_box, SP, WRAP_BOX, GtkWidget)

/* Both spacings are in pixels. One in a template has 12 and 4. */
GtkWidget *sp_wrap_box_new(int spacing, int line_spacing);

/* Adds @child after the others. */
void sp_wrap_box_append(SpWrapBox *self, GtkWidget *child);
