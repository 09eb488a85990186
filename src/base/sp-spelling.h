/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>
#include <stdbool.h>

/* Ids and numbers as people type them. All text is UTF-8. */

/* A name as an id: "Djem So" is "djem-so", "Grayswandir's" is "grayswandirs". */
char *sp_spelling_to_id(const char *text);

/* The id without its hyphens, so that "broad sword" and "broadsword" compare equal. */
char *sp_spelling_squeeze(const char *text);

/* Whether @text is @squeezed once it is squeezed itself. NULL is not. */
bool sp_spelling_matches(const char *text, const char *squeezed);

/* Finds the closest of a run of candidates:
 *   g_auto(SpNearest) nearest = sp_nearest_start(typed);
 *   sp_nearest_offer(&nearest, id); ...
 *   nearest.best */
typedef struct {
  char *wanted;
  /* Borrowed from the candidates; NULL until one is offered. */
  const char *best;
  int distance;
} SpNearest;

/* Starts a search for what was @typed, and tries one @candidate, which must outlive it. */
SpNearest sp_nearest_start(const char *typed);
void sp_nearest_offer(SpNearest *self, const char *candidate);

/* Whether the best is near enough to be what was meant. */
bool sp_nearest_is_close(const SpNearest *self);
void sp_nearest_clear(SpNearest *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpNearest, sp_nearest_clear)

/* Reads a value of an enum however it is spelt. @allowed is a set of SP_BIT()s, or SP_ANY_VALUE.
 * The error gives the nearest id and lists them all. */
#define SP_ANY_VALUE G_MAXUINT32
bool sp_spelling_parse_enum(GType type, guint32 allowed, const char *text, int *value,
                            GError **error);

/* Reads "14", " +3 ", "14.0" or "-2" with any kind of minus sign, whatever the locale. */
bool sp_spelling_parse_number(const char *text, double *value);
