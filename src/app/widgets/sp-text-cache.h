/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* Remembers single lines of shaped text. Shaping is the dearest part of drawing a table or a chart,
 * and after an edit most of their words are the same. It keeps a few hundred. */
typedef struct SpTextCache SpTextCache;

typedef enum {
  SP_TEXT_PLAIN,
  SP_TEXT_BOLD,
  SP_TEXT_SMALL,
} SpTextStyle;

/* The text is in the font of @context, times @scale, and follows changes to it. */
SpTextCache *sp_text_cache_new(PangoContext *context, double scale);
SpTextCache *sp_text_cache_ref(SpTextCache *self);
void sp_text_cache_unref(SpTextCache *self);

/* Gives @text with digits of one width and a number's sign in front, cut short if it is wider than
 * @max_width pixels, which may be 0 for no limit. The layout is valid until the next call, and must
 * not be changed. */
PangoLayout *sp_text_cache_shape(SpTextCache *self, const char *text, SpTextStyle style,
                                 int max_width);
