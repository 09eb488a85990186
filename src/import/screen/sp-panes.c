/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/screen/sp-panes.h"

#include "import/screen/sp-item-line.h"
#include "import/seen/sp-status.h"

/* Each window that is found is copied out and then covered with edges, from the uppermost down, so
 * that what it hid in part is known to be cut. */

enum {
  /* No terminal is taller. */
  MAX_ROWS = 200,
};

/* Adds the line that starts at this place and runs to the next edge. */
static void
add_line(SpPanes *self, SpGrid *grid, int row, int column)
{
  const SpGridRow *cells = sp_grid_row(grid, row);
  const char *start = cells->cells + MIN(column, cells->length);
  int span = (int)strcspn(start, SP_CELL_EDGES);
  int length = span;
  char text[2 * SP_GRID_MAX_COLUMNS + 2];
  char *end = text;
  SpPaneLine line;

  while (length > 0 && start[length - 1] == ' ')
    length--;
  for (int i = 0; i < length; i++) {
    if ((guchar)start[i] < 0x80)
      *end++ = start[i];
    else
      end += g_unichar_to_utf8((guchar)start[i], end);
  }
  line.text = g_string_chunk_insert_len(grid->memory, text, end - text);
  line.end = column + length;
  line.room = start[span] ? span - length : G_MAXINT;
  g_array_append_val(self->lines, line);
}

static SpPane *
add_pane(SpPanes *self, SpGrid *grid, SpPaneKind kind, int top, int bottom, int left)
{
  SpPane pane = {kind, top, left, self->lines->len, (guint)(bottom - top)};

  for (int row = top; row < bottom; row++)
    add_line(self, grid, row, left);
  g_array_append_val(self->panes, pane);
  return &g_array_index(self->panes, SpPane, self->panes->len - 1);
}

static void
cover_rest_of_row(SpGrid *grid, int index, int column)
{
  SpGridRow *row = sp_grid_row(grid, index);

  if (column > row->length || (column == row->length && sp_grid_at(grid, index, column - 1) < ' '))
    return;
  row->cells[column] = SP_CELL_EDGE;
  row->cells[column + 1] = '\0';
  row->length = column + 1;
}

/* Reads "N of M)" into @pane, if @text starts so. */
static bool
parse_page(const char *text, SpPane *pane)
{
  char *end;
  guint64 page = g_ascii_isdigit(*text) ? g_ascii_strtoull(text, &end, 10) : 0;
  guint64 n_pages = page > 0 && g_str_has_prefix(end, " of ")
                        ? g_ascii_strtoull(end + strlen(" of "), &end, 10)
                        : 0;

  if (page == 0 || page > n_pages || n_pages > MAX_ROWS || *end != ')')
    return false;
  pane->page = (int)page;
  pane->n_pages = (int)n_pages;
  return true;
}

static int
skip_cells(const SpGrid *grid, int row, int column, SpCell cell)
{
  while (sp_grid_at(grid, row, column) == (char)cell)
    column++;
  return column;
}

static void
take_box(SpPanes *self, SpGrid *grid, int top, int left)
{
  int right = skip_cells(grid, top, left + 1, SP_CELL_HORIZONTAL);
  int bottom = top + 1;
  SpPane *pane;
  const char *page;

  while (sp_grid_at(grid, bottom, left) == SP_CELL_VERTICAL &&
         sp_grid_at(grid, bottom, right) == SP_CELL_VERTICAL)
    bottom++;
  if (bottom == top + 1 || sp_grid_at(grid, top, right) != SP_CELL_TOP_RIGHT ||
      sp_grid_at(grid, bottom, left) != SP_CELL_BOTTOM_LEFT ||
      sp_grid_at(grid, bottom, right) != SP_CELL_BOTTOM_RIGHT)
    return;

  pane = add_pane(self, grid, SP_PANE_BOX, top + 1, bottom, left + 1);
  page = strstr(sp_panes_lines(self, pane)[pane->n_lines - 1].text, "(Page ");
  if (page)
    parse_page(page + strlen("(Page "), pane);
  for (int row = top; row <= bottom; row++)
    memset(sp_grid_row(grid, row)->cells + left, SP_CELL_EDGE, right - left + 1);
}

/* From the bottom up, so that a box inside another goes first. */
static void
take_boxes(SpPanes *self, SpGrid *grid)
{
  for (int row = (int)grid->rows->len - 1; row >= 0; row--) {
    const char *cells = sp_grid_row(grid, row)->cells;

    for (const char *at = cells; (at = strchr(at, SP_CELL_TOP_LEFT)); at++)
      take_box(self, grid, row, (int)(at - cells));
  }
}

/* The column of the "(end)", "(1 of 2)" or "--More--" that ends a menu on this row; or -1. */
static int
find_menu_end(const SpGrid *grid, int index, SpPane *pages)
{
  const SpGridRow *row = sp_grid_row(grid, index);
  int end = row->length;
  int start;

  while (end > 0 && (guchar)row->cells[end - 1] <= ' ')
    end--;
  start = end - (int)strlen("--More--");
  if (end > 0 && row->cells[end - 1] == ')') {
    for (start = end - 1; start > 0 && row->cells[start] != '(';)
      start--;
    if (g_str_has_prefix(row->cells + start, "(end)"))
      pages->page = pages->n_pages = 1;
    else if (!parse_page(row->cells + start + 1, pages))
      return -1;
  } else if (start < 0 || !g_str_has_prefix(row->cells + start, "--More--")) {
    return -1;
  }
  return sp_grid_at(grid, index, start - 1) == ' ' ? start : -1;
}

/* In a paste of several screens, nothing marks where the one before has ended. */
static bool
can_be_menu_row(const SpGrid *grid, int index, int left)
{
  const SpGridRow *row = sp_grid_row(grid, index);
  const char *text = row->cells + MIN(left, row->length);

  return sp_grid_at(grid, index, left - 1) == ' ' && !text[strcspn(text, SP_CELL_EDGES)] &&
         (!sp_status_is_line(text) || strstr(text, " named "));
}

static void
take_menus(SpPanes *self, SpGrid *grid)
{
  int first_free = 0;

  for (int row = 0; row < (int)grid->rows->len; row++) {
    SpPane pages = {0};
    int left = find_menu_end(grid, row, &pages);
    int top = row;

    if (left < 0)
      continue;
    /* Text that fills the screen has no margin, though its "--More--" has. */
    if (pages.page == 0 && left > 0 &&
        (left == 1 || g_ascii_isupper(sp_grid_at(grid, row - 1, left - 1))))
      left--;
    while (top > MAX(first_free, row - MAX_ROWS) && can_be_menu_row(grid, top - 1, left))
      top--;
    while (top < row && sp_grid_row(grid, top)->length <= left)
      top++;
    if (top < row) {
      SpPane *pane = add_pane(self, grid, SP_PANE_MENU, top, row, left);

      pane->page = pages.page;
      pane->n_pages = pages.n_pages;
      for (int i = top; i <= row; i++)
        cover_rest_of_row(grid, i, MAX(left - 1, 0));
    }
    first_free = row + 1;
  }
}

static bool
is_inventory_row(const SpGrid *grid, int row, int left)
{
  char first = sp_grid_at(grid, row, left);
  char second = sp_grid_at(grid, row, left + 1);

  /* A letter, a heading, or a line whose start a menu hides. */
  return (first != ' ' && second == ')') || (g_ascii_isupper(first) && g_ascii_islower(second)) ||
         first == SP_CELL_EDGE;
}

static void
take_columns(SpPanes *self, SpGrid *grid)
{
  for (int top = 0; top < (int)grid->rows->len; top++) {
    const char *cells = sp_grid_row(grid, top)->cells;
    const char *title = strstr(cells, SP_INVENTORY_TITLE);
    int left = title ? (int)(title - cells) : 0;
    int bottom = top + 1;

    if (!title || sp_grid_at(grid, top + 2, left + 1) != ')')
      continue;
    while (bottom < top + MAX_ROWS && is_inventory_row(grid, bottom, left))
      bottom++;
    add_pane(self, grid, SP_PANE_COLUMN, top, bottom, left);
    for (int row = top; row < bottom; row++) {
      char *start = sp_grid_row(grid, row)->cells + left;

      memset(start, SP_CELL_EDGE, strcspn(start, SP_CELL_EDGES));
    }
  }
}

/* Whether a stretch between edges starts here, and has something in it. */
static bool
starts_stretch(const SpGrid *grid, int index, int column)
{
  const SpGridRow *row = sp_grid_row(grid, index);
  const char *start = row->cells + MIN(column, row->length);

  return (column == 0 || sp_cell_is_edge(sp_grid_at(grid, index, column - 1))) &&
         (guchar)start[strspn(start, " ")] > ' ';
}

/* Stretches that start in one column, on rows that follow each other, make a pane. */
static void
take_the_rest(SpPanes *self, SpGrid *grid)
{
  for (int top = 0; top < (int)grid->rows->len; top++) {
    const char *cells = sp_grid_row(grid, top)->cells;

    for (const char *at = cells + strspn(cells, SP_CELL_EDGES); *at;
         at += strcspn(at, SP_CELL_EDGES), at += strspn(at, SP_CELL_EDGES)) {
      int left = (int)(at - cells);
      int bottom = top;

      if (top > 0 && starts_stretch(grid, top - 1, left))
        continue;
      while (bottom < (int)grid->rows->len && starts_stretch(grid, bottom, left))
        bottom++;
      if (bottom > top)
        add_pane(self, grid, SP_PANE_LOOSE, top, bottom, left);
    }
  }
}

static int
compare_ends(gconstpointer first, gconstpointer second)
{
  const SpPane *pane = first;
  const SpPane *other = second;

  return pane->top + (int)pane->n_lines - other->top - (int)other->n_lines;
}

void
sp_panes_find(SpPanes *self, SpGrid *grid)
{
  self->panes = g_array_new(FALSE, FALSE, sizeof(SpPane));
  self->lines = g_array_new(FALSE, FALSE, sizeof(SpPaneLine));
  take_boxes(self, grid);
  take_menus(self, grid);
  take_columns(self, grid);
  take_the_rest(self, grid);
  g_array_sort(self->panes, compare_ends);
}

void
sp_panes_clear(SpPanes *self)
{
  g_clear_pointer(&self->panes, g_array_unref);
  g_clear_pointer(&self->lines, g_array_unref);
}
