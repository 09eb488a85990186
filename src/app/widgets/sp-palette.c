/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-palette.h"

void
sp_palette_color(int index, bool dark, GdkRGBA *color)
{
  /* On light, then on dark. The hues follow Okabe and Ito's palette. */
  static const char *const colors[SP_PALETTE_SIZE][2] = {
      {"#3d3846", "#deddda"}, {"#0067b0", "#3d8fe8"}, {"#00916a", "#1fbf8f"},
      {"#dd9500", "#f5b02e"}, {"#45aae5", "#8fd6ff"}, {"#c24a00", "#ee6a2c"},
      {"#cc79a7", "#eb9fcb"}, {"#6a1f8a", "#a566d9"},
  };

  gdk_rgba_parse(color, index < 0 ? "#8b8a8f" : colors[index % SP_PALETTE_SIZE][dark]);
}
