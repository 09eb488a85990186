/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/sp-import.h"
#include "import/sp-test-game.h"
#include "sp-bench.h"

#include <glib/gstdio.h>

enum {
  RECORDING_BYTES = 50 * 1000 * 1000,
  TARGET_SECONDS = 10,
  TARGET_MEGABYTES = 100,
  N_ITEMS = 40,
  /* Of the curses interface, with its permanent inventory. */
  N_ROWS = 48,
  HALF_WIDTH = 80,
};

typedef void (*DrawFunc)(GString *frame, int turn);

static void
draw_step(GString *frame, int turn)
{
  if (turn % 3 == 0)
    g_string_append_printf(frame, "\033[2;2HYou hit the soldier ant (%d).  It bites!\033[20X",
                           turn);
  g_string_append_printf(frame, "\033[12;%dH.\033[97m@\033[0m\033[31ma\033[0m", 5 + turn % 60);
  g_string_append_printf(frame,
                         "\033[23;2HAnn the Cadet St:16 Dx:15\033[24;2HHP:%d(99) Xp:9/%d T:%d",
                         turn % 99, turn, turn);
}

static void
draw_tty(GString *frame, int turn)
{
  if (turn % 20 == 0) {
    g_string_append(frame, GAME_CLEAR GAME_LINE("Inventory: 300/800 weight (20/52 slots)"));
    for (int i = 0; i < 20; i++)
      g_string_append_printf(frame, GAME_LINE("%c - an uncursed +%d elven dagger {3}"), 'a' + i,
                             (turn + i) % 7);
    g_string_append(frame, " (end) " GAME_CLEAR);
  } else if (turn % 5 == 0) {
    g_string_append(frame, "\033[HThe soldier ant stings!--More--\033[H\033[K");
  }
  draw_step(frame, turn);
}

static void
draw_box(GString *frame, int left)
{
  g_autofree char *side = g_strnfill(HALF_WIDTH - 2, 'q');

  g_string_append_printf(frame, "\033(0\033[1;%dHl%sk", left, side);
  for (int row = 2; row < N_ROWS; row++)
    g_string_append_printf(frame, "\033[%d;%dHx\033[%dGx", row, left, left + HALF_WIDTH - 1);
  g_string_append_printf(frame, "\033[%d;%dHm%sj\033(B", N_ROWS, left, side);
}

static void
draw_curses(GString *frame, int turn)
{
  if (turn % 20 == 0) {
    g_string_append(frame, GAME_CLEAR);
    draw_box(frame, 1);
    draw_box(frame, HALF_WIDTH + 1);
    g_string_append(frame, "\033[2;82HInventory: 300/800 weight (40/52 slots)");
    for (int i = 0; i < N_ITEMS; i++)
      g_string_append_printf(frame, "\033[%d;82H%c) \033[32man uncursed +%d elven dagger {3}\033[m",
                             i + 3, i < 26 ? 'a' + i : 'A' + i - 26, (turn + i) % 7);
  } else if (turn % 5 == 0) {
    g_string_append_printf(frame, "\033[3;2Hd - %d elven daggers.", turn);
  }
  draw_step(frame, turn);
}

static void
time_recording(const char *name, DrawFunc draw)
{
  g_autoptr(GFileIOStream) both = NULL;
  g_autoptr(GFile) file = g_file_new_tmp(NULL, &both, NULL);
  GOutputStream *out = g_io_stream_get_output_stream(G_IO_STREAM(both));
  g_autoptr(GString) frame = g_string_new(NULL);
  g_autoptr(GString) ttyrec = g_string_new(NULL);
  g_autoptr(GFileInputStream) in = NULL;
  g_autoptr(SpSeen) seen = NULL;
  g_autoptr(SpImport) import = NULL;
  double start;

  for (gsize size = 0, turn = 0; size < RECORDING_BYTES; size += ttyrec->len, turn++) {
    draw(g_string_truncate(frame, 0), (int)turn);
    sp_test_add_frame(g_string_truncate(ttyrec, 0), 1700000000, frame->str, frame->len);
    g_output_stream_write_all(out, ttyrec->str, ttyrec->len, NULL, NULL, NULL);
  }

  start = sp_bench_now();
  in = g_file_read(file, NULL, NULL);
  seen = sp_import_read_stream(G_INPUT_STREAM(in), NULL, NULL, NULL, NULL);
  import = sp_import_merge(seen, NULL, NULL, NULL);
  sp_bench_print_figure(name, sp_bench_now() - start, "s", TARGET_SECONDS);
  g_assert_cmpuint(import->file->stash->len, >=, 20);
  g_file_delete(file, NULL, NULL);
}

int
main(void)
{
  time_recording("50 MB ttyrec of the tty interface", draw_tty);
  time_recording("50 MB ttyrec of the curses interface", draw_curses);
  sp_bench_print_figure("peak memory", sp_bench_peak_mb(), "MB", TARGET_MEGABYTES);
  return 0;
}
