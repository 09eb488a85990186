/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "import/seen/sp-shown.h"

/* What enlightenment, or a dumplog's final attributes, say. Gear is in all of it. A plain value. */
typedef struct {
  /* It was read from its title to its last line, so what it does not say is not so. */
  bool is_whole;
  SpPropertySet properties;
  /* Only Soresu, Shien and a silver dragon's scales turn back a dragon's breath. */
  bool reflects_breath;
  SpShown speed;
  /* Rings, spells and the divine kind together. */
  SpShown protection;
  /* The ends of the range that the word for luck stands for. */
  SpShown weakest_luck;
  int strongest_luck;
  bool has_luckstone;
  SpShown insight;
  SpShown sanity;
  SpShown spare_capacity;
} SpEnlightenment;

/* Reads "You were very fast." or "You are very fast.", with single spaces. False for a sentence
 * that a build has no use for. */
bool sp_enlightenment_read(SpEnlightenment *self, const char *line);

/* Reads a hint of ^X, "You feel healthy.", which gives away a property or two. */
bool sp_enlightenment_read_hint(SpEnlightenment *self, const char *line);

/* Whether @line is the one that ends a living character's enlightenment. */
bool sp_enlightenment_is_last_line(const char *line);

/* Takes all that @later shows, and nothing else if that is whole. */
void sp_enlightenment_update(SpEnlightenment *self, const SpEnlightenment *later);
