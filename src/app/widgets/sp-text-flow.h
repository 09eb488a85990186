/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Cheaper measuring of text that wraps.
 *
 * A horizontal GtkBox asks each child how narrow it could be at the box's height. A paragraph, or a
 * column of them, finds that out by wrapping its text a dozen times. Our text never gets narrower
 * to fill a height, so these give the same width for any. */

/* The rest do nothing unless this holds, as it does up to GTK 4.14. The box of GTK 4.22 finds its
 * own height from those same answers, and would leave wrapped lines no room. */
bool sp_text_flow_is_used(void);

/* For a label that wraps and is not ellipsized. It then shapes a new text twice, not six times.
 * sp_paragraph_new() and sp_label_update() call this. */
void sp_text_flow_adopt_label(GtkLabel *label);

/* For all such labels in @root, and all its vertical boxes that stand in a horizontal one. The
 * spacing and orientation of those boxes cannot be changed afterwards. */
void sp_text_flow_adopt_tree(gpointer root);
