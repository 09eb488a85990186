/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/outfit/sp-outfit.h"

#include <gtk/gtk.h>

/* The build that outfits are set against. */
typedef struct {
  SpBuild build;
  SpFigures figures;
  SpScore score;
  SpObjective objective;
} SpOutfitBaseline;

/* A list row for one outfit. It is filled in place after each edit: making rows anew lays out all
 * their text again, which takes several frames. */
#define SP_TYPE_OUTFIT_ROW (sp_outfit_row_get_type())
G_DECLARE_FINAL_TYPE(SpOutfitRow, sp_outfit_row, SP, OUTFIT_ROW, GtkListBoxRow)

/* Its button activates "optimizer.apply" with @index, which is 0 for the best. */
GtkWidget *sp_outfit_row_new(guint index);

/* Shows what @outfit changes from @baseline. @caveats are sentences, and end with a NULL. */
void sp_outfit_row_show(SpOutfitRow *self, const SpOutfit *outfit, const SpOutfitBaseline *baseline,
                        const char *const *caveats);
