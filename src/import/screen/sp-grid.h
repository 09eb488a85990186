/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* A cell is one byte: a character of Latin-1, or one of these. */
typedef enum {
  SP_CELL_HORIZONTAL = 1,
  SP_CELL_VERTICAL,
  SP_CELL_TOP_LEFT,
  SP_CELL_TOP_RIGHT,
  SP_CELL_BOTTOM_LEFT,
  SP_CELL_BOTTOM_RIGHT,
  /* Any other line, or a place where a window hides what lies under it. */
  SP_CELL_EDGE,
} SpCell;

/* Every SpCell, for strcspn(). */
#define SP_CELL_EDGES "\1\2\3\4\5\6\7"

enum {
  /* The rest of a longer row is not read. */
  SP_GRID_MAX_COLUMNS = 512,
};

typedef struct {
  /* Ends with a NUL, and has room for one cell more. */
  char *cells;
  int length;
} SpGridRow;

/* The rows of one screen, or of several pasted one after another. */
typedef struct {
  /* Of SpGridRow. */
  GArray *rows;
  GStringChunk *memory;
} SpGrid;

/* A grid with no rows. */
SpGrid *sp_grid_new(void);

/* The grid that @text shows, which is UTF-8 with no control characters but line feeds. Boxes that
 * were copied as letters or as ASCII become lines again. */
SpGrid *sp_grid_new_from_text(const char *text);

/* Frees the grid and its rows. */
void sp_grid_free(SpGrid *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpGrid, sp_grid_free)

/* Adds a row of @length cells. */
void sp_grid_add_row(SpGrid *self, const char *cells, int length);

/* Turns boxes that are drawn with letters or ASCII into lines. */
void sp_grid_restore_lines(SpGrid *self);

/* The cell that shows @character. */
char sp_cell_of(gunichar character);

/* The row at @index, which must be there. */
static inline SpGridRow *
sp_grid_row(const SpGrid *self, int index)
{
  return &g_array_index(self->rows, SpGridRow, index);
}

/* The cell at any place: a space outside the grid. */
static inline char
sp_grid_at(const SpGrid *self, int row, int column)
{
  if (row < 0 || row >= (int)self->rows->len || column < 0 ||
      column >= sp_grid_row(self, row)->length)
    return ' ';
  return sp_grid_row(self, row)->cells[column];
}

/* Whether @cell is a line or hidden, rather than text. */
static inline bool
sp_cell_is_edge(char cell)
{
  return cell >= SP_CELL_HORIZONTAL && cell <= SP_CELL_EDGE;
}
