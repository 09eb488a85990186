/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* Lines of a label and a value. Its rows are kept from one filling to the next, so that only those
 * that change are laid out again. All text is plain. */
#define SP_TYPE_TERM_LIST (sp_term_list_get_type())
G_DECLARE_FINAL_TYPE(SpTermList, sp_term_list, SP, TERM_LIST, GtkBox)

/* Each writes the next line. @value may be NULL. */
void sp_term_list_add(SpTermList *self, const char *label, const char *value);
void sp_term_list_add_heading(SpTermList *self, const char *label, const char *value);

/* Hides the lines that were not written, and makes the next filling start at the top. */
void sp_term_list_finish(SpTermList *self);
