/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-comparison.h"

#include <gtk/gtk.h>

/* Rows of text in equal columns, under section headings. Filling it again reuses its labels, so
 * that an edit lays out only what it changed. */
#define SP_TYPE_TEXT_GRID (sp_text_grid_get_type())
G_DECLARE_FINAL_TYPE(SpTextGrid, sp_text_grid, SP, TEXT_GRID, GtkWidget)

typedef enum {
  SP_TEXT_ROW_HEADING,
  SP_TEXT_ROW_VALUES,
  /* Set smaller. */
  SP_TEXT_ROW_SENTENCES,
} SpTextRowKind;

/* Its text is plain. */
typedef struct {
  const char *text;
  /* Set small after the text; or NULL. */
  const char *detail;
  bool detail_below;
  /* Shown by a sign and a colour, and spoken as a word. */
  SpVerdict verdict;
  /* Or NULL. */
  const char *tooltip;
} SpTextCell;

/* To fill it, start, add each row from the top, and finish. A row is known by its first cell. */
void sp_text_grid_start(SpTextGrid *self);
void sp_text_grid_add(SpTextGrid *self, SpTextRowKind kind, const SpTextCell *cells, guint n_cells);

/* Drops the rows that were not added again. */
void sp_text_grid_finish(SpTextGrid *self);
