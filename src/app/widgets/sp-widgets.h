/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>
#include <stdbool.h>

/* Small things that every panel does. */

/* Before a number, it keeps the sign in front in a right-to-left window. */
#define SP_LEFT_TO_RIGHT_MARK "\u200e"

/* Sets the name that screen readers speak. */
void sp_widget_set_label(gpointer widget, const char *label);

/* Adds or removes a style class, unless that would change nothing. */
void sp_widget_set_class(gpointer widget, const char *css_class, bool present);

/* Sets a plain tooltip, or none for NULL, on a widget that has no other. Use it for text that edits
 * change: gtk_widget_set_tooltip_text() asks the display for the pointer each time. */
void sp_widget_set_tooltip(gpointer widget, const char *text);

/* Makes Tab leave a list or a row of buttons at once. The arrow keys still move within it. */
void sp_widget_make_one_tab_stop(gpointer widget);

/* Moves the focus to the first control inside @widget. */
void sp_widget_focus_first(gpointer widget);

/* Unparents every child. */
void sp_widget_remove_children(GtkWidget *widget);

/* Plain text at the start of its space. @css_class may be NULL. */
GtkWidget *sp_label_new(const char *text, const char *css_class);

/* The same, wrapped to the width that it is given. */
GtkWidget *sp_paragraph_new(const char *text, const char *css_class);

/* Adds a paragraph that asks for a width of at most so many @characters to @box, and lends it. */
GtkWidget *sp_box_append_paragraph(gpointer box, const char *text, const char *css_class,
                                   int characters);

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

/* Marks @control as holding what the game would not allow, or clears that if @reason is NULL. */
void sp_widget_mark_illegal(GtkWidget *control, const char *reason);

/* Gives @button its menu when it is first opened, since a menu is dozens of widgets. */
void sp_menu_button_fill_later(GtkMenuButton *button, GMenuModel *menu);

/* Copies @text, which may be NULL. In a @mirrored window a bare number would have its sign behind
 * it, so it gets a mark of direction. */
char *sp_text_dup_directed(const char *text, bool mirrored);
