/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* One table both binds the keys and lists them. */
void sp_shortcuts_install(GtkApplication *application);
void sp_shortcuts_show(GtkWindow *parent);

/* Binds the keys that a text field with the focus must get first. */
void sp_shortcuts_attach(GtkWidget *window);
