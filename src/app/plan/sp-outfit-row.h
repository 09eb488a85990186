/* SPDX-License-Identifier: MIT */

#pragma once

#include "optimize/sp-outfit.h"

#include <gtk/gtk.h>

/* The build that outfits are set against. */
typedef struct {
  SpBuild build;
  SpFigures figures;
  SpGoal goal;
} SpOutfitBaseline;

/* A list row for one outfit. Its button activates "optimizer.apply" with @index, which is 0 for the
 * best. */
GtkWidget *sp_outfit_row_new(const SpOutfit *outfit, guint index, const SpOutfitBaseline *baseline,
                             const char *const *caveats);
