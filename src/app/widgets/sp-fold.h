/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

/* A flat toggle that unfolds something, with an arrow after its text. With no text it shows three
 * dots, and needs an accessible name.
 *
 * Properties: text. */
#define SP_TYPE_FOLD (sp_fold_get_type())
G_DECLARE_FINAL_TYPE(SpFold, sp_fold, SP, FOLD, GtkToggleButton)

typedef GtkWidget *(*SpFoldFunc)(gpointer data);

/* Makes it unfold a widget into @bin, which is hidden otherwise. @make builds that each time, so a
 * closed fold costs nothing. */
void sp_fold_set_content(SpFold *self, AdwBin *bin, SpFoldFunc make, gpointer data);

/* The same for a panel of @type, which takes its document from the panel around it. */
void sp_fold_set_panel(SpFold *self, AdwBin *bin, GType type);

/* Plain text. */
void sp_fold_set_text(SpFold *self, const char *text);
