/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/screen/sp-grid.h"

/* A terminal that no one looks at: libvterm, drawing on a grid. A recording does not say how large
 * its terminal was, so this one is larger than any. It answers nothing.
 *
 * The game draws from the top down, so a screen is finished when drawing moves back up. That, and
 * not where a frame or a read happens to end, is when it is handed over. */
typedef struct SpTerminal SpTerminal;

typedef struct {
  /* Whether a row that has changed is worth reading the screen for at once. Whatever else changes
   * is read with the next screen that is. @cells ends with a NUL. */
  bool (*is_urgent)(const char *cells);
  /* Takes a copy of the screen, which it may spoil. */
  void (*read)(SpGrid *grid, gpointer data);
} SpTerminalWatcher;

/* @watcher must outlive the terminal. */
SpTerminal *sp_terminal_new(const SpTerminalWatcher *watcher, gpointer data);

/* Frees it, without a last look at the screen. */
void sp_terminal_free(SpTerminal *self);

/* Draws a program's output, which may end anywhere. */
void sp_terminal_write(SpTerminal *self, const char *bytes, gsize length);

/* Hands over the screen as it stands, if it has changed. Where drawing has stopped in the middle of
 * a line, the grid has an edge. */
void sp_terminal_flush(SpTerminal *self);

/* Whether @bytes place the cursor, as a game does and as coloured text does not. */
bool sp_terminal_detect(const char *bytes, gsize length);

/* UTF-8 @text without its escape codes. One that moves the cursor parts words or lines. */
char *sp_terminal_strip_codes(const char *text);
