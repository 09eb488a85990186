/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  /* Refuses NUL and bytes that are not Unicode, with their line and column. */
  SP_TEXT_STRICT,
  /* Drops NUL and reads stray bytes as Latin-1: for text with a game's map drawn in it. */
  SP_TEXT_LENIENT,
} SpTextMode;

/* A user's bytes as UTF-8 with no byte order mark and a bare line feed ending each line. Takes
 * UTF-8, UTF-16 with or without a mark, and UTF-32 with one. */
char *sp_text_decode(const void *data, gsize length, SpTextMode mode, GError **error);

/* Whether the bytes begin as UTF-16 or UTF-32 does. */
bool sp_text_is_wide(const void *data, gsize length);

/* Puts "line 3, column 7: " before the message, for the place @at in @text. */
void sp_text_prefix_position(GError **error, const char *text, const char *at);

/* Whether a character would steer a terminal or reorder the text around it. */
bool sp_text_is_control(gunichar character);

/* Any bytes as one line that is safe to print: tabs and line breaks become spaces, and other
 * controls and broken UTF-8 become U+FFFD. */
char *sp_text_printable(const char *text);

/* A user's text for a message: printable, in double quotes, and cut short if it is long. */
char *sp_text_quote(const char *text);

/* "a, b and c", translated, from a list that ends with NULL. */
char *sp_text_join(const char *const *words);

/* Adds an entry to @list, after a comma unless it is the first. */
void sp_text_append_entry(GString *list, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Raises the first letter of UTF-8 @text in place, and returns @text. */
char *sp_text_capitalize(char *text);

/* The columns that UTF-8 text fills in a terminal. */
int sp_text_width(const char *text);

/* Breaks one line of UTF-8 at spaces to fit @width columns. The first line starts with @prefix and
 * the rest are indented as far. Every line ends with a line feed. */
void sp_text_append_wrapped(GString *out, const char *prefix, const char *text, int width);
