/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* The heading of one build's column. Its buttons activate "builds.use-as-baseline" and
 * "builds.remove" with the column's index. */
#define SP_TYPE_BUILD_HEADING (sp_build_heading_get_type())
G_DECLARE_FINAL_TYPE(SpBuildHeading, sp_build_heading, SP, BUILD_HEADING, GtkBox)

/* Column 0 is the baseline. */
GtkWidget *sp_build_heading_new(guint column);

/* @name and @note are plain text. */
void sp_build_heading_show(SpBuildHeading *self, const char *name, const char *note,
                           bool can_remove);
