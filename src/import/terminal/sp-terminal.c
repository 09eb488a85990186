/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/terminal/sp-terminal.h"

#include "import/terminal/sp-terminal-filter.h"

#include <string.h>
#include <vterm.h>

enum {
  N_ROWS = 160,
  N_COLUMNS = SP_GRID_MAX_COLUMNS,
  /* libvterm takes stack for all the bytes of one write. */
  WRITE_SIZE = 1024,
  /* To bound the work, reading a screen is paid for with the bytes that were drawn: a few for the
   * reading, and one for so many cells. The game draws no menu for less. */
  BYTES_FOR_A_READING = 32,
  CELLS_FOR_A_BYTE = 40,
  MAX_CREDIT = 256 * 1024,
};

typedef struct {
  /* Spaces from @length on, but for the NUL at the very end. */
  char cells[N_COLUMNS + 1];
  int length;
  bool has_changed;
} Row;

struct SpTerminal {
  VTerm *vterm;
  SpTerminalFilter filter;
  GString *safe;
  const SpTerminalWatcher *watcher;
  gpointer data;

  Row memory[N_ROWS];
  /* Into @memory, in order down the screen. Scrolling moves only these pointers. */
  Row *rows[N_ROWS];
  /* Where the last drawing ended. */
  VTermPos pen;
  bool is_pen_on_text;
  /* Since the last look at the changed rows, and since the screen was last handed over. */
  bool has_changed_rows;
  bool is_unread;
  gssize credit;
};

static void
hand_over(SpTerminal *self, bool marks_pen)
{
  g_autoptr(SpGrid) grid = sp_grid_new();
  int n_rows = N_ROWS;

  while (n_rows > 0 && self->rows[n_rows - 1]->length == 0)
    n_rows--;
  for (int i = 0; i < n_rows; i++) {
    Row *row = self->rows[i];

    if (marks_pen && i == self->pen.row && self->pen.col < N_COLUMNS) {
      Row cut = *row;

      if (!sp_cell_is_edge(cut.cells[self->pen.col]))
        cut.cells[self->pen.col] = SP_CELL_EDGE;
      sp_grid_add_row(grid, cut.cells, MAX(cut.length, self->pen.col + 1));
    } else {
      sp_grid_add_row(grid, row->cells, row->length);
    }
  }
  sp_grid_restore_lines(grid);
  self->is_unread = marks_pen;
  self->watcher->read(grid, self->data);
}

static bool
has_urgent_row(SpTerminal *self)
{
  bool is_urgent = false;

  for (int i = 0; self->has_changed_rows && i < N_ROWS; i++) {
    Row *row = self->rows[i];

    if (row->has_changed && !is_urgent) {
      char after = row->cells[row->length];

      row->cells[row->length] = '\0';
      is_urgent = self->watcher->is_urgent(row->cells);
      row->cells[row->length] = after;
    }
    row->has_changed = false;
  }
  self->has_changed_rows = false;
  return is_urgent;
}

static int
count_cells(const SpTerminal *self)
{
  int count = 0;

  for (int i = 0; i < N_ROWS; i++)
    count += self->rows[i]->length;
  return count;
}

static void
finish_screen(SpTerminal *self, bool is_last_chance)
{
  if ((has_urgent_row(self) || (is_last_chance && self->is_unread)) && self->credit > 0) {
    self->credit -= BYTES_FOR_A_READING + count_cells(self) / CELLS_FOR_A_BYTE;
    hand_over(self, false);
  }
}

/* On the top row, the tty interface writes each message over the last. */
static void
move_pen(SpTerminal *self, VTermPos to)
{
  if (to.row < self->pen.row || (to.row == 0 && to.col < self->pen.col))
    finish_screen(self, false);
  self->pen = to;
}

static void
touch(SpTerminal *self, Row *row)
{
  row->has_changed = self->has_changed_rows = self->is_unread = true;
}

static int
putglyph_cb(VTermGlyphInfo *glyph, VTermPos at, void *data)
{
  SpTerminal *self = data;
  char cell = sp_cell_of(glyph->chars[0]);
  Row *row;

  if (at.row < 0 || at.row >= N_ROWS || at.col < 0 || at.col >= N_COLUMNS)
    return 1;
  move_pen(self, at);
  self->pen.col++;
  self->is_pen_on_text = !sp_cell_is_edge(cell);
  row = self->rows[at.row];
  if (row->cells[at.col] != cell) {
    row->cells[at.col] = cell;
    row->length = MAX(row->length, at.col + 1);
    touch(self, row);
  }
  return 1;
}

static bool
clip(VTermRect *rect)
{
  *rect = (VTermRect){MAX(rect->start_row, 0), MIN(rect->end_row, N_ROWS), MAX(rect->start_col, 0),
                      MIN(rect->end_col, N_COLUMNS)};
  return rect->start_row < rect->end_row && rect->start_col < rect->end_col;
}

static void
erase_cells(SpTerminal *self, Row *row, int start, int end)
{
  if (start >= row->length)
    return;
  memset(row->cells + start, ' ', MIN(end, row->length) - start);
  if (end >= row->length)
    row->length = start;
  touch(self, row);
}

static int
erase_cb(VTermRect rect, G_GNUC_UNUSED int selective, void *data)
{
  SpTerminal *self = data;

  if (!clip(&rect))
    return 1;
  if (rect.end_row - rect.start_row > 1)
    finish_screen(self, true);
  move_pen(self, (VTermPos){rect.start_row, rect.start_col});
  self->is_pen_on_text = false;
  for (int i = rect.start_row; i < rect.end_row; i++)
    erase_cells(self, self->rows[i], rect.start_col, rect.end_col);
  return 1;
}

static void
scroll_rows(SpTerminal *self, int top, int bottom, int distance)
{
  int count = MIN(ABS(distance), bottom - top);
  int n_kept = bottom - top - count;
  Row **rows = self->rows + top;
  Row *lost[N_ROWS];

  memcpy(lost, distance > 0 ? rows : rows + n_kept, count * sizeof(Row *));
  memmove(distance > 0 ? rows : rows + count, distance > 0 ? rows + count : rows,
          n_kept * sizeof(Row *));
  memcpy(distance > 0 ? rows + n_kept : rows, lost, count * sizeof(Row *));
  for (int i = 0; i < count; i++)
    erase_cells(self, lost[i], 0, N_COLUMNS);
}

static void
scroll_cells(SpTerminal *self, Row *row, int start, int end, int distance)
{
  int count = MIN(ABS(distance), end - start);
  int n_kept = end - start - count;
  char *cells = row->cells + start;

  if (start >= row->length)
    return;
  memmove(distance > 0 ? cells : cells + count, distance > 0 ? cells + count : cells, n_kept);
  memset(distance > 0 ? cells + n_kept : cells, ' ', count);
  if (distance < 0)
    row->length = MIN(row->length + count, N_COLUMNS);
  touch(self, row);
}

static int
scrollrect_cb(VTermRect rect, int downward, int rightward, void *data)
{
  SpTerminal *self = data;

  if (!clip(&rect))
    return 1;
  self->is_pen_on_text = false;
  if (downward != 0) {
    /* The curses interface scrolls before it draws a screen, in any order. */
    finish_screen(self, false);
    self->pen = (VTermPos){0, 0};
    scroll_rows(self, rect.start_row, rect.end_row, downward);
  } else {
    move_pen(self, (VTermPos){rect.start_row, rect.start_col});
    for (int i = rect.start_row; i < rect.end_row; i++)
      scroll_cells(self, self->rows[i], rect.start_col, rect.end_col, rightward);
  }
  return 1;
}

static int
settermprop_cb(VTermProp property, G_GNUC_UNUSED VTermValue *value, void *data)
{
  /* The game has ended, or another program is starting: neither draws on what was there. */
  if (property == VTERM_PROP_ALTSCREEN)
    erase_cb((VTermRect){0, N_ROWS, 0, N_COLUMNS}, false, data);
  return 1;
}

static void
discard_answer_cb(G_GNUC_UNUSED const char *bytes, G_GNUC_UNUSED size_t length,
                  G_GNUC_UNUSED void *data)
{
}

SpTerminal *
sp_terminal_new(const SpTerminalWatcher *watcher, gpointer data)
{
  static const VTermStateCallbacks callbacks = {
      .putglyph = putglyph_cb,
      .erase = erase_cb,
      .scrollrect = scrollrect_cb,
      .settermprop = settermprop_cb,
  };
  SpTerminal *self = g_new0(SpTerminal, 1);

  self->watcher = watcher;
  self->data = data;
  self->safe = g_string_new(NULL);
  self->credit = MAX_CREDIT;
  for (int i = 0; i < N_ROWS; i++) {
    self->rows[i] = &self->memory[i];
    memset(self->rows[i]->cells, ' ', N_COLUMNS);
  }

  self->vterm = vterm_new(N_ROWS, N_COLUMNS);
  vterm_set_utf8(self->vterm, true);
  vterm_output_set_callback(self->vterm, discard_answer_cb, NULL);
  vterm_state_set_callbacks(vterm_obtain_state(self->vterm), &callbacks, self);
  vterm_state_reset(vterm_obtain_state(self->vterm), true);
  /* Asked to repeat a character before it has had one, libvterm would never stop. */
  sp_terminal_write(self, " \r", strlen(" \r"));
  return self;
}

void
sp_terminal_free(SpTerminal *self)
{
  vterm_free(self->vterm);
  g_string_free(self->safe, TRUE);
  g_free(self);
}

void
sp_terminal_write(SpTerminal *self, const char *bytes, gsize length)
{
  for (gsize done = 0; done < length; done += WRITE_SIZE) {
    gsize size = MIN(length - done, WRITE_SIZE);

    self->credit = MIN(self->credit + (gssize)size, MAX_CREDIT);
    sp_terminal_filter_run(&self->filter, bytes + done, size, g_string_truncate(self->safe, 0));
    vterm_input_write(self->vterm, self->safe->str, self->safe->len);
  }
}

void
sp_terminal_flush(SpTerminal *self)
{
  VTermPos cursor;

  vterm_state_get_cursorpos(vterm_obtain_state(self->vterm), &cursor);
  if (self->is_unread)
    hand_over(self, self->is_pen_on_text && vterm_pos_cmp(cursor, self->pen) == 0);
}

bool
sp_terminal_detect(const char *bytes, gsize length)
{
  const char *end = bytes + length;

  for (const char *at = bytes; (at = memchr(at, '\033', end - at));) {
    if (++at == end || *at != '[')
      continue;
    do
      at++;
    while (at < end && (g_ascii_isdigit(*at) || *at == ';'));
    if (at < end && (*at == 'H' || *at == 'f' || *at == 'd'))
      return true;
  }
  return false;
}

static int
keep_text_cb(const char *bytes, size_t length, void *text)
{
  size_t count = 0;

  while (count < length && (guchar)bytes[count] >= ' ' && bytes[count] != 0x7f)
    count++;
  g_string_append_len(text, bytes, (gssize)count);
  return (int)count;
}

static int
keep_control_cb(unsigned char control, void *text)
{
  if (control == '\n' || control == '\t')
    g_string_append_c(text, (char)control);
  return 1;
}

static int
keep_move_cb(G_GNUC_UNUSED const char *leader, G_GNUC_UNUSED const long parameters[],
             G_GNUC_UNUSED int count, G_GNUC_UNUSED const char *intermediate, char command,
             void *text)
{
  if (strchr("CG", command))
    g_string_append_c(text, ' ');
  else if (strchr("ABEFHdf", command))
    g_string_append_c(text, '\n');
  return 1;
}

char *
sp_terminal_strip_codes(const char *text)
{
  static const VTermParserCallbacks callbacks = {
      .text = keep_text_cb, .control = keep_control_cb, .csi = keep_move_cb};
  g_autoptr(GString) safe = g_string_new(NULL);
  GString *plain = g_string_new(NULL);
  SpTerminalFilter filter = {.keeps_characters = true};
  VTerm *vterm = vterm_new(1, 1);

  vterm_set_utf8(vterm, true);
  vterm_parser_set_callbacks(vterm, &callbacks, plain);
  sp_terminal_filter_run(&filter, text, strlen(text), safe);
  vterm_input_write(vterm, safe->str, safe->len);
  vterm_free(vterm);
  return g_string_free(plain, FALSE);
}
