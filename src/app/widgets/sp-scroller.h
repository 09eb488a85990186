/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>
#include <stdbool.h>

/* Scrolls a column of content up and down, and follows the focus. The content is a template's
 * <child>. Set "label" if nothing in it takes the focus, since the scroller then does.
 *
 * Use it in place of a GtkViewport, which asks how narrow its content could be at the present
 * height. A paragraph finds that out by wrapping itself a dozen times, after every change. */
#define SP_TYPE_SCROLLER (sp_scroller_get_type())
G_DECLARE_FINAL_TYPE(SpScroller, sp_scroller, SP, SCROLLER, AdwBin)

GtkWidget *sp_scroller_new(GtkWidget *content);

/* Whether a scroller holds @widget out of view. Its snapshot function, or its parent's, may then
 * leave it out: both are called again when it comes into view. */
bool sp_scroller_skips(GtkWidget *widget);
