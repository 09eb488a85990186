/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-terms.h"

/* A small table of harms, in translated plain text. */

enum {
  SP_DANGER_CELLS = 3,
};

/* Any text but the title may be NULL. */
typedef struct {
  char *title;
  /* Its figures, under the part's headings. */
  char *cells[SP_DANGER_CELLS];
  /* What it does besides, and what would stop it. */
  char *note;
  /* Where its figures come from, a term a line. */
  char *terms;
} SpDangerLine;

typedef struct {
  const char *title;
  /* NULL for a column that is not used. */
  const char *headings[SP_DANGER_CELLS];
  /* Of SpDangerLine. */
  GArray *lines;
  /* Sentences on the whole part, or NULL. With neither this nor lines, it has nothing to say. */
  char *note;
} SpDangerTable;

/* Appends a line and takes @title, whose first letter it raises. The line is lent until the next.
 */
SpDangerLine *sp_danger_table_add(SpDangerTable *self, char *title);

/* Appends sentences, which may be NULL, to a note, which may be NULL too. */
void sp_note_append(char **note, const char *sentences);

/* Lists terms under a heading, after any text that @list has. */
void sp_note_append_terms(char **list, const char *heading, const SpTerms *terms);
