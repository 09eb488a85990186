/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* A figure that the game may or may not have shown. */
typedef struct {
  bool is_shown;
  int value;
} SpShown;

/* @value, as shown. */
static inline SpShown
sp_shown(int value)
{
  return (SpShown){.is_shown = true, .value = value};
}

/* Takes the later sight, if there is one. */
static inline void
sp_shown_update(SpShown *self, SpShown later)
{
  if (later.is_shown)
    *self = later;
}

/* Moves *@at past @words if it starts with them, in any case. */
static inline bool
sp_skip_words(const char **at, const char *words)
{
  gsize length = strlen(words);

  if (g_ascii_strncasecmp(*at, words, length) != 0)
    return false;
  *at += length;
  return true;
}

/* The same where a word ends with them, and past the spaces that follow. @words may be NULL. */
static inline bool
sp_skip_whole_words(const char **at, const char *words)
{
  const char *rest = *at;

  if (!words || !sp_skip_words(&rest, words) || g_ascii_isalpha(*rest))
    return false;
  *at = rest + strspn(rest, " ");
  return true;
}
