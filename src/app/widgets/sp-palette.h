/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

enum {
  SP_PALETTE_SIZE = 8,
};

/* Colours that differ in lightness as well as hue, for colour-blind players. A form's is at the
 * index of its SpForm. A negative index gives grey. */
void sp_palette_color(int index, bool dark, GdkRGBA *color);
