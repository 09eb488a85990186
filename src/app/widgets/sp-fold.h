/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

typedef GtkWidget *(*SpFoldFunc)(gpointer data);

/* Makes @toggle unfold a widget at the end of @box. @make builds it each time, so a closed fold
 * costs nothing. */
void sp_fold_attach(GtkToggleButton *toggle, GtkBox *box, SpFoldFunc make, gpointer data);

/* A flat toggle with an arrow after its @label. With no @label it needs an accessible name. */
GtkToggleButton *sp_fold_toggle_new(const char *label);
void sp_fold_toggle_set_label(GtkToggleButton *toggle, const char *label);
