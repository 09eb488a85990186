/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"
#include "plan/sp-comparison.h"

#include <gtk/gtk.h>

/* The builds being compared, shown as the headings of their columns. It always holds the open
 * build, and the first is the baseline.
 *
 * Signals:
 *   changed  a build was added, removed or moved */
#define SP_TYPE_LINEUP (sp_lineup_get_type())
G_DECLARE_FINAL_TYPE(SpLineup, sp_lineup, SP, LINEUP, GtkWidget)

guint sp_lineup_count(SpLineup *self);

/* There must be room. @name and @source, which says where it is from, are plain text. */
void sp_lineup_add(SpLineup *self, const SpBuild *build, const char *name, const char *source,
                   bool as_baseline);

/* Takes the open build and its name from @document, and gives all the builds in order. */
void sp_lineup_update(SpLineup *self, SpDocument *document, SpBuild builds[SP_COMPARISON_MAX]);
