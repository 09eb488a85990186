/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"

#include <gtk/gtk.h>

/* The rest of the situation, and the figures that replace the target's own. */
GtkWidget *sp_situation_editor_new(SpDocument *document);

/* What that editor holds, in a few words: "Moved, sleeping and 2 more". */
char *sp_situation_summarize(const SpBuild *build);
