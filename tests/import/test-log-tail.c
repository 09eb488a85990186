/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-error.h"
#include "import/terminal/sp-log-tail.h"
#include "sp-test-game.h"

#include <glib/gstdio.h>

typedef struct {
  char *folder;
  char *path;
  SpLogTail *tail;
} Fixture;

static void
set_up(Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  self->folder = g_dir_make_tmp(NULL, NULL);
  self->path = g_build_filename(self->folder, "game.log", NULL);
  self->tail = sp_log_tail_new(self->path);
}

static void
tear_down(Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  sp_log_tail_free(self->tail);
  g_remove(self->path);
  g_remove(self->folder);
  g_free(self->path);
  g_free(self->folder);
}

/* Writes to the log, and returns the level that is known afterwards. */
static int
write_and_read(const Fixture *self, const char *mode, const char *bytes)
{
  FILE *log = g_fopen(self->path, mode);
  g_autoptr(GError) error = NULL;

  g_assert_cmpint(fputs(bytes, log), >=, 0);
  g_assert_cmpint(fclose(log), ==, 0);
  sp_log_tail_read(self->tail, NULL, NULL, NULL, &error);
  g_assert_no_error(error);
  return sp_log_tail_get_seen(self->tail)->status.level.value;
}

static void
test_cut_inside_a_code(Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  g_assert_cmpint(write_and_read(self, "a", GAME_STATUS("Ann", "9") "\033[2"), ==, 9);
  g_assert_cmpint(write_and_read(self, "a", "4;1H\033[KXp:1"), ==, 9);
  g_assert_cmpint(write_and_read(self, "a", "0/5000"), ==, 10);
}

static void
test_truncated_replaced_and_deleted(Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  g_autoptr(GError) error = NULL;

  g_assert_cmpint(write_and_read(self, "a", GAME_STATUS("Ann", "3") "\033]0;half a title"), ==, 3);
  g_assert_cmpint(write_and_read(self, "w", ""), ==, 3);
  g_assert_cmpint(write_and_read(self, "a", GAME_STATUS("Ann", "4")), ==, 4);
  /* Written again at the same length, between two readings. */
  g_assert_cmpint(write_and_read(self, "w", GAME_STATUS("Ann", "5")), ==, 5);

  g_remove(self->path);
  g_assert_false(sp_log_tail_read(self->tail, NULL, NULL, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_cmpint(write_and_read(self, "w", GAME_STATUS("Ann", "6")), ==, 6);
  g_assert_cmpuint(sp_log_tail_get_seen(self->tail)->generation, ==, 0);
  g_assert_cmpint(write_and_read(self, "w", GAME_STATUS("Bo", "2")), ==, 2);
  g_assert_cmpuint(sp_log_tail_get_seen(self->tail)->generation, ==, 1);
}

static void
test_pipe_is_refused(Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  g_autoptr(GError) error = NULL;

  g_assert_cmpint(mkfifo(self->path, 0600), ==, 0);
  g_assert_false(sp_log_tail_read(self->tail, NULL, NULL, NULL, &error));
  g_assert_error(error, SP_ERROR, SP_ERROR_INVALID);
}

static void
test_size_limit(Fixture *self, G_GNUC_UNUSED gconstpointer data)
{
  g_autoptr(GError) error = NULL;

  write_and_read(self, "w", "");
  g_assert_cmpint(truncate(self->path, SP_RECORDING_MAX_BYTES + 1), ==, 0);
  g_assert_false(sp_log_tail_read(self->tail, NULL, NULL, NULL, &error));
  g_assert_error(error, SP_ERROR, SP_ERROR_TOO_LARGE);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add("/log-tail/cut-inside-a-code", Fixture, NULL, set_up, test_cut_inside_a_code,
             tear_down);
  g_test_add("/log-tail/truncated-replaced-and-deleted", Fixture, NULL, set_up,
             test_truncated_replaced_and_deleted, tear_down);
  g_test_add("/log-tail/pipe-is-refused", Fixture, NULL, set_up, test_pipe_is_refused, tear_down);
  g_test_add("/log-tail/size-limit", Fixture, NULL, set_up, test_size_limit, tear_down);
  return g_test_run();
}
