/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/screen/sp-grid.h"

#include <string.h>

enum {
  CHUNK_SIZE = 16 * 1024,
  /* No word has as many of one letter in a row. */
  SHORTEST_SIDE = 4,
};

/* What stands for each of the first six SpCell where line drawing was lost. */
static const char *const STAND_INS[] = {
    "qxlkmj", /* The letters behind DEC's lines. */
    "-|++++", /* A terminal that has no lines. */
};

char
sp_cell_of(gunichar character)
{
  if (character < ' ' || (character >= 0x7f && character <= 0xa0))
    return ' ';
  if (character <= 0xff)
    return (char)character;

  switch (character) {
  case 0x2500:
    return SP_CELL_HORIZONTAL;
  case 0x2502:
    return SP_CELL_VERTICAL;
  case 0x250c:
    return SP_CELL_TOP_LEFT;
  case 0x2510:
    return SP_CELL_TOP_RIGHT;
  case 0x2514:
    return SP_CELL_BOTTOM_LEFT;
  case 0x2518:
    return SP_CELL_BOTTOM_RIGHT;
  default:
    return character > 0x2500 && character <= 0x257f ? SP_CELL_EDGE : '?';
  }
}

SpGrid *
sp_grid_new(void)
{
  SpGrid *self = g_new(SpGrid, 1);

  self->rows = g_array_new(FALSE, FALSE, sizeof(SpGridRow));
  self->memory = g_string_chunk_new(CHUNK_SIZE);
  return self;
}

void
sp_grid_free(SpGrid *self)
{
  g_array_unref(self->rows);
  g_string_chunk_free(self->memory);
  g_free(self);
}

void
sp_grid_add_row(SpGrid *self, const char *cells, int length)
{
  char padded[SP_GRID_MAX_COLUMNS + 1];
  SpGridRow row = {.length = MIN(length, SP_GRID_MAX_COLUMNS)};

  while (row.length > 0 && cells[row.length - 1] == ' ')
    row.length--;
  memcpy(padded, cells, row.length);
  padded[row.length] = '\0';
  row.cells = g_string_chunk_insert_len(self->memory, padded, row.length + 1);
  g_array_append_val(self->rows, row);
}

SpGrid *
sp_grid_new_from_text(const char *text)
{
  SpGrid *self = sp_grid_new();
  char cells[SP_GRID_MAX_COLUMNS];

  while (*text) {
    int length = 0;

    for (; *text && *text != '\n'; text = g_utf8_next_char(text))
      if (length < SP_GRID_MAX_COLUMNS)
        cells[length++] = sp_cell_of(g_utf8_get_char(text));
    sp_grid_add_row(self, cells, length);
    text += *text == '\n';
  }
  sp_grid_restore_lines(self);
  return self;
}

/* Restores @corner, and the side that runs from it, if both are there. */
static bool
restore_corner(SpGrid *self, int row, int column, SpCell corner, const char *stand_ins)
{
  int step = corner <= SP_CELL_TOP_RIGHT ? 1 : -1;
  char vertical = stand_ins[SP_CELL_VERTICAL - 1];
  char next = sp_grid_at(self, row + step, column);

  if (sp_grid_at(self, row, column) != stand_ins[corner - 1] ||
      (next != vertical && next != SP_CELL_VERTICAL))
    return false;
  sp_grid_row(self, row)->cells[column] = (char)corner;
  for (row += step; sp_grid_at(self, row, column) == vertical; row += step)
    sp_grid_row(self, row)->cells[column] = SP_CELL_VERTICAL;
  return true;
}

/* In ASCII all corners look alike, and the side of another box may run on from one. */
static bool
restore_ends(SpGrid *self, int row, int left, int right, const char *stand_ins)
{
  bool is_bottom = restore_corner(self, row, left, SP_CELL_BOTTOM_LEFT, stand_ins);
  bool is_top = !is_bottom && restore_corner(self, row, left, SP_CELL_TOP_LEFT, stand_ins);

  /* A corner with a side to its right is that of a box which lies over this one. */
  if (sp_grid_at(self, row, right + 1) == stand_ins[SP_CELL_HORIZONTAL - 1])
    return is_top || is_bottom;
  return (!is_top && restore_corner(self, row, right, SP_CELL_BOTTOM_RIGHT, stand_ins)) ||
         restore_corner(self, row, right, SP_CELL_TOP_RIGHT, stand_ins) || is_top || is_bottom;
}

static void
restore_row(SpGrid *self, int row, const char *stand_ins)
{
  const char horizontal[] = {stand_ins[SP_CELL_HORIZONTAL - 1], '\0'};
  char *cells = sp_grid_row(self, row)->cells;

  for (char *at = cells; (at = strchr(at, *horizontal));) {
    int start = (int)(at - cells);
    int length = (int)strspn(at, horizontal);

    if (length >= SHORTEST_SIDE && restore_ends(self, row, start - 1, start + length, stand_ins))
      memset(at, SP_CELL_HORIZONTAL, length);
    at += length;
  }
}

void
sp_grid_restore_lines(SpGrid *self)
{
  for (int row = 0; row < (int)self->rows->len; row++)
    for (gsize i = 0; i < G_N_ELEMENTS(STAND_INS); i++)
      restore_row(self, row, STAND_INS[i]);
}
