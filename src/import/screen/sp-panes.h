/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/screen/sp-grid.h"

/* A screen is windows laid over each other, and only columns tell them apart. A pane is what can be
 * seen of one window. */

typedef enum {
  /* Whatever lies outside the others: the map, messages, status lines, or plain text. */
  SP_PANE_LOOSE,
  /* A window of the curses interface, with all four sides in view. */
  SP_PANE_BOX,
  /* A menu of the tty interface, which has no border but a last line such as "(end)". */
  SP_PANE_MENU,
  /* An inventory that has neither: the permanent one, unboxed or partly covered. */
  SP_PANE_COLUMN,
} SpPaneKind;

typedef struct {
  /* UTF-8, with its indentation and no spaces at its end. */
  char *text;
  /* The column after its last character. */
  int end;
  /* The blank cells from there to an edge; G_MAXINT if the row ends first. */
  int room;
} SpPaneLine;

typedef struct {
  SpPaneKind kind;
  int top;
  int left;
  /* Its lines are those from @first in the array of all. Line i is on row top + i. */
  guint first;
  guint n_lines;
  /* Counted from 1; both are 0 where the pane does not say. */
  int page;
  int n_pages;
} SpPane;

typedef struct {
  /* Of SpPane, in the order in which they end down the grid. */
  GArray *panes;
  /* Of SpPaneLine. */
  GArray *lines;
} SpPanes;

/* Takes @grid apart, which spoils it. The lines live as long as the grid. */
void sp_panes_find(SpPanes *self, SpGrid *grid);

/* Frees the arrays. */
void sp_panes_clear(SpPanes *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpPanes, sp_panes_clear)

/* The first of the lines of @pane. */
static inline const SpPaneLine *
sp_panes_lines(const SpPanes *self, const SpPane *pane)
{
  return &g_array_index(self->lines, SpPaneLine, pane->first);
}
