/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"

#include <adwaita.h>

/* Small things that every panel does. */

/* Sets the name that screen readers speak. */
void sp_widget_set_label(gpointer widget, const char *label);

void sp_widget_set_class(gpointer widget, const char *css_class, bool present);
void sp_widget_remove_children(GtkWidget *widget);

/* Plain text at the start of its space. @css_class may be NULL. */
GtkWidget *sp_label_new(const char *text, const char *css_class);

/* The same, wrapped to the width that it is given. */
GtkWidget *sp_paragraph_new(const char *text, const char *css_class);

/* Sets the text unless it is there already, which spares a new layout. NULL hides the label. */
void sp_label_update(gpointer label, const char *text);

/* Shows sentences a line each, or hides @label if there are none. */
void sp_label_update_lines(gpointer label, const char *const *lines);

/* A label for a monster's symbol, on the black of the game's screen. */
GtkWidget *sp_glyph_new(void);

/* A flat button with @label as its tooltip and accessible name. */
GtkWidget *sp_icon_button_new(const char *icon_name, const char *label);

/* Calls @finish with @widget right after its first frame, for what need not hold that frame up. */
void sp_widget_after_first_frame(gpointer widget, GSourceFunc finish);

/* Calls @refresh with @widget whenever it is mapped and @document has changed since the last call:
 * so first when it is first shown, and never while it is hidden. It keeps @document alive for as
 * long as @widget. */
void sp_widget_follow(gpointer widget, SpDocument *document, GCallback refresh);

/* The same, but the first call comes at once, so that @widget is measured with its content. */
void sp_widget_follow_now(gpointer widget, SpDocument *document, GCallback refresh);
