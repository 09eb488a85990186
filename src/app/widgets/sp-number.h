/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* A compact GtkSpinButton for whole numbers, with @label as its accessible name. The mouse wheel
 * turns it only while it has the focus, and text that is no number is put back. */
GtkWidget *sp_number_new(const char *label, int min, int max);

/* Makes it write "+3" for 3. */
void sp_number_show_sign(GtkSpinButton *number);

/* Makes it read and write an index of strength as the game does: "18/50". */
void sp_number_show_strength(GtkSpinButton *number);
