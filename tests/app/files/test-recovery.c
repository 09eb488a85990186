/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build-reader.h"
#include "sp-test-files.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

/* The number of drafts on disk that hold @text. */
static int
count_drafts(const char *text)
{
  g_autofree char *path = g_build_filename(g_get_user_state_dir(), "saberplan", "unsaved", NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  const char *name;
  int count = 0;

  while (folder && (name = g_dir_read_name(folder))) {
    g_autofree char *draft = g_build_filename(path, name, NULL);
    g_autofree char *json = NULL;

    count += g_str_has_suffix(name, ".json") && g_file_get_contents(draft, &json, NULL, NULL) &&
             strstr(json, text);
  }
  return count;
}

static void
kill_program(GSubprocess *program)
{
  g_subprocess_send_signal(program, SIGKILL);
  g_assert_true(g_subprocess_wait(program, NULL, NULL));
  g_assert_cmpint(g_subprocess_get_term_sig(program), ==, SIGKILL);
}

static bool
try_paste_in_program(void)
{
  g_autoptr(GDBusConnection) bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr(GVariant) reply =
      g_dbus_connection_call_sync(bus, APP_ID, RESOURCE_PREFIX "/window/1", "org.gtk.Actions",
                                  "Activate", g_variant_new_parsed("('paste', @av [], @a{sv} {})"),
                                  NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL);

  return reply != NULL;
}

/* Leaves the real program running on @path, with its level changed to 12 and not saved. */
static GSubprocess *
start_editing(SpTestApp *app, const char *path)
{
  GSubprocess *program;

  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(app->window)), "Exp:12");
  program = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv("SP_PROGRAM"), path, NULL);
  g_assert_nonnull(program);
  sp_test_wait_until(try_paste_in_program());
  sp_test_wait_until(count_drafts("\"level\": 12") == 1);
  return program;
}

static bool
can_restore(SpTestApp *app)
{
  return g_action_group_get_action_enabled(G_ACTION_GROUP(app->window), "restore");
}

static void
test_work_survives_a_kill(SpTestApp *app)
{
  g_autofree char *path = sp_test_write_build("killed.json", "'name': 'A & <B>'");
  g_autoptr(GSubprocess) program = start_editing(app, path);

  /* What a running program has open is not lost work. */
  sp_test_app_relaunch(app);
  g_assert_false(can_restore(app));

  kill_program(program);
  sp_test_app_relaunch(app);
  sp_test_screenshot(sp_test_expect_dialog("A & <B>"), "restore");
  sp_test_answer("Restore");
  g_assert_cmpint(sp_test_level(app), ==, 12);
  g_assert_true(sp_document_get_modified(app->document));
  g_assert_cmpint(sp_test_level_on_disk(path), ==, 1);
  g_assert_cmpint(count_drafts(""), ==, 1);

  sp_test_run(app, "save");
  g_assert_cmpint(sp_test_level_on_disk(path), ==, 12);
  sp_test_wait_until(count_drafts("") == 0);
}

static void
test_restored_work_notices_a_changed_file(SpTestApp *app)
{
  g_autofree char *path = sp_test_write_build("changed.json", "'name': 'Old'");
  g_autoptr(GSubprocess) program = start_editing(app, path);

  kill_program(program);
  g_free(sp_test_write_build("changed.json", "'name': 'New'"));
  sp_test_app_relaunch(app);
  sp_test_answer("Restore");
  sp_test_run(app, "save");
  sp_test_expect_dialog("File Changed on Disk");
  sp_test_answer("Cancel");
}

/* These are the three files as the first release left them. */
static void
test_a_first_release_draft_is_restored(SpTestApp *app)
{
  g_autofree char *path = sp_test_write_build("origin.json", "");
  g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "saberplan", "unsaved", NULL);
  g_autofree char *origin = g_strdup_printf("[Origin]\nuri=file://%s\n", path);
  g_autofree char *text = sp_test_read("fixtures/v1/every-key.json");
  g_autoptr(SpBuildFile) expected = sp_build_read(text, -1, NULL, NULL);
  const char *const parts[][2] = {{".json", text}, {".origin", origin}, {".lock", ""}};

  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
    g_autofree char *part =
        g_strconcat(folder, "/5f0c1c9e-7d0b-4c57-9a53-0d6f2b1e8a44", parts[i][0], NULL);

    g_assert_true(g_file_set_contents(part, parts[i][1], -1, NULL));
  }
  sp_test_app_relaunch(app);
  sp_test_answer("Restore");
  g_assert_true(sp_build_file_equal(sp_document_get_file(app->document), expected));
  sp_test_run(app, "save");
  g_assert_cmpint(sp_test_level_on_disk(path), ==, expected->build.character.level);
}

static void
test_later_and_discard(SpTestApp *app)
{
  g_autofree char *path = sp_test_write_build("later.json", "'name': 'Later'");
  g_autoptr(GSubprocess) program = start_editing(app, path);

  kill_program(program);
  sp_test_app_relaunch(app);
  sp_test_answer("Later");
  g_assert_cmpint(count_drafts("Later"), ==, 1);

  sp_test_run(app, "restore");
  sp_test_answer("Discard");
  g_assert_cmpint(count_drafts(""), ==, 0);
  g_assert_false(can_restore(app));
  g_assert_false(sp_document_get_modified(app->document));
}

static void
test_draft_follows_the_document(SpTestApp *app)
{
  sp_test_set_level(app, 21);
  sp_test_wait_until(count_drafts("\"level\": 21") == 1);
  sp_test_run(app, "undo");
  sp_test_wait_until(count_drafts("") == 0);

  sp_test_set_level(app, 22);
  sp_test_wait_until(count_drafts("\"level\": 22") == 1);
  gtk_window_close(app->window);
  sp_test_answer("Discard");
  sp_test_wait_until(!app->window);
  g_assert_cmpint(count_drafts(""), ==, 0);
}

static void
test_each_window_has_its_own(SpTestApp *app)
{
  GtkWindow *second;

  sp_test_set_level(app, 21);
  sp_test_wait_until(count_drafts("") == 1);
  g_application_activate(G_APPLICATION(app->application));
  second = gtk_application_get_windows(app->application)->data;
  g_assert_true(second != app->window);
  sp_test_wait_until(!g_action_group_get_action_enabled(G_ACTION_GROUP(second), "restore"));

  gtk_window_close(second);
  g_assert_cmpint(count_drafts("\"level\": 21"), ==, 1);
}

static void
test_unreadable_draft_is_reported(SpTestApp *app)
{
  g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "saberplan", "unsaved", NULL);
  g_autofree char *path = g_build_filename(folder, "odd.json", NULL);
  g_autofree char *json = sp_test_json("'character': {'level': 99}");
  GtkWindow *dialog;

  g_mkdir_with_parents(folder, 0700);
  g_assert_true(g_file_set_contents(path, json, -1, NULL));
  sp_test_app_relaunch(app);
  dialog = sp_test_expect_dialog("character.level");
  g_assert_true(sp_test_has_text(dialog, path));
  g_assert_null(sp_test_try_find(dialog, "Restore"));
  sp_test_answer("Later");
  g_assert_cmpint(count_drafts("99"), ==, 1);

  sp_test_run(app, "restore");
  sp_test_answer("Discard");
  g_assert_cmpint(count_drafts(""), ==, 0);
}

static void
test_full_disk_warns_at_once(SpTestApp *app)
{
  struct rlimit old;

  g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &old), ==, 0);
  g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, old.rlim_max}), ==, 0);
  sp_test_set_level(app, 21);
  sp_test_wait_until(sp_test_has_text(app->window, "cannot be kept against a crash"));
  g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &old), ==, 0);

  sp_test_set_level(app, 22);
  sp_test_wait_until(count_drafts("\"level\": 22") == 1);
}

static void
test_last_build_and_pins_return(SpTestApp *app)
{
  g_autofree char *path = sp_test_write_build("last.json", "'name': 'Last'");
  const SpBuildFile *pin;

  sp_test_open(app, path);
  sp_test_wait_until(sp_document_get_location(app->document));
  sp_test_set_level(app, 7);
  sp_test_run(app, "save");
  sp_test_set_level(app, 8);
  sp_document_add_pin(app->document, sp_document_get_file(app->document));
  gtk_window_close(app->window);
  sp_test_answer("Discard");
  sp_test_wait_until(!app->window);

  sp_test_app_relaunch(app);
  g_assert_cmpint(sp_test_level(app), ==, 7);
  g_assert_cmpstr(g_file_peek_path(sp_document_get_location(app->document)), ==, path);
  g_assert_cmpuint(sp_document_get_pins(app->document)->len, ==, 1);
  pin = sp_document_get_pins(app->document)->pdata[0];
  g_assert_cmpint(pin->build.character.level, ==, 8);

  g_assert_cmpint(g_unlink(path), ==, 0);
  sp_test_app_relaunch(app);
  g_assert_cmpint(sp_test_level(app), ==, 7);
  g_assert_null(sp_document_get_location(app->document));
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/recovery/work-survives-a-kill", test_work_survives_a_kill);
  sp_test_app_add("/recovery/notices-a-changed-file", test_restored_work_notices_a_changed_file);
  sp_test_app_add("/recovery/later-and-discard", test_later_and_discard);
  sp_test_app_add("/recovery/draft-follows-the-document", test_draft_follows_the_document);
  sp_test_app_add("/recovery/each-window-has-its-own", test_each_window_has_its_own);
  sp_test_app_add("/recovery/unreadable-draft-is-reported", test_unreadable_draft_is_reported);
  sp_test_app_add("/recovery/full-disk-warns-at-once", test_full_disk_warns_at_once);
  sp_test_app_add("/recovery/last-build-and-pins-return", test_last_build_and_pins_return);
  sp_test_app_add("/recovery/a-first-release-draft-is-restored",
                  test_a_first_release_draft_is_restored);
  return g_test_run();
}
