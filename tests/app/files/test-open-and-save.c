/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-file-name.h"
#include "app/files/sp-recent.h"
#include "plan/sp-presets.h"
#include "sp-test-files.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

static char *
open_new_file(SpTestApp *app, const char *name)
{
  char *path = sp_test_write_build(name, "'character': {'level': 3}");

  sp_test_open(app, path);
  g_assert_cmpint(sp_test_level(app), ==, 3);
  return path;
}

static void
test_save_and_reopen(SpTestApp *app)
{
  g_autofree char *path = sp_test_path("Düel plan.json");
  g_autoptr(SpBuildFile) saved = NULL;

  sp_test_set_level(app, 21);
  sp_test_press(app->window, "ctrl+s");
  sp_test_choose_file(path);
  g_assert_false(sp_document_get_modified(app->document));

  sp_test_set_level(app, 22);
  sp_test_run(app, "save");
  g_assert_cmpint(sp_test_level_on_disk(path), ==, 22);
  saved = sp_build_file_copy(sp_document_get_file(app->document));

  sp_test_run(app, "new");
  g_assert_cmpint(sp_test_level(app), ==, 1);
  g_assert_null(sp_document_get_location(app->document));
  sp_test_open(app, path);
  g_assert_true(sp_build_file_equal(sp_document_get_file(app->document), saved));
}

static void
test_save_as_leaves_the_first_file(SpTestApp *app)
{
  g_autofree char *first = open_new_file(app, "first.json");
  g_autofree char *second = sp_test_path("second.json");

  sp_test_set_level(app, 4);
  sp_test_run(app, "save-as");
  sp_test_choose_file(second);
  sp_test_set_level(app, 5);
  sp_test_run(app, "save");
  g_assert_cmpint(sp_test_level_on_disk(first), ==, 3);
  g_assert_cmpint(sp_test_level_on_disk(second), ==, 5);
}

static void
test_refused_file_changes_nothing(SpTestApp *app)
{
  static const char *const cases[][3] = {
      {"level.json",
       "{\"format\": \"saberplan-build\", \"version\": 1, \"character\": {\"level\": 31}}",
       "level.json: character.level"},
      {"broken.json", "level = 3", "broken.json: line 1"},
      {"empty.json", "", "empty.json: "},
      {"<b>notes&.txt", "milk and eggs", "<b>notes&.txt: there is no character in it"},
  };

  sp_test_set_level(app, 21);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = sp_test_write(cases[i][0], cases[i][1]);

    sp_test_open(app, path);
    sp_test_screenshot(sp_test_expect_dialog(cases[i][2]), "could-not-open");
    sp_test_answer("Close");
    g_assert_cmpint(sp_test_level(app), ==, 21);
    g_assert_true(sp_document_get_modified(app->document));
  }
}

static void
test_warnings_are_shown(SpTestApp *app)
{
  g_autofree char *path = sp_test_write_build("typo.json", "'character': {'levle': 9}, 'x': 1");

  sp_test_open(app, path);
  sp_test_screenshot(sp_test_expect_dialog("levle"), "warnings");
  sp_test_answer("Close");
  g_assert_cmpstr(g_file_peek_path(sp_document_get_location(app->document)), ==, path);
}

static void
test_new_asks_about_changes(SpTestApp *app)
{
  g_autofree char *path = open_new_file(app, "asked.json");

  sp_test_set_level(app, 4);
  sp_test_run(app, "new");
  sp_test_screenshot(sp_test_expect_dialog("asked.json"), "save-changes");
  sp_test_answer("Cancel");
  g_assert_cmpint(sp_test_level(app), ==, 4);

  sp_test_run(app, "new");
  sp_test_answer("Save");
  g_assert_cmpint(sp_test_level_on_disk(path), ==, 4);
  g_assert_cmpint(sp_test_level(app), ==, 1);
}

static void
test_opening_the_open_file(SpTestApp *app)
{
  g_autofree char *path = open_new_file(app, "again.json");

  sp_test_set_level(app, 4);
  sp_test_open(app, path);
  sp_test_answer("Discard");
  g_assert_cmpint(sp_test_level(app), ==, 3);

  sp_test_set_level(app, 5);
  sp_test_open(app, path);
  sp_test_answer("Save");
  g_assert_cmpint(sp_test_level(app), ==, 5);
  g_assert_cmpint(sp_test_level_on_disk(path), ==, 5);
}

static void
test_closing_asks(SpTestApp *app)
{
  g_autofree char *path = sp_test_path("closed.json");

  sp_test_set_level(app, 21);
  gtk_window_close(app->window);
  sp_test_answer("Cancel");

  /* Backing out of the chooser backs out of closing. */
  gtk_window_close(app->window);
  sp_test_answer("Save");
  sp_test_choose_file(NULL);
  g_assert_nonnull(app->window);

  gtk_window_close(app->window);
  sp_test_answer("Save");
  sp_test_choose_file(path);
  sp_test_wait_until(!app->window);
  g_assert_cmpint(sp_test_level_on_disk(path), ==, 21);
}

/* A limit on the size of files fails a write half way, as a full disk does, even for root. */
static void
save_to_full_disk(SpTestApp *app)
{
  struct rlimit usual;

  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, usual.rlim_max}));
  sp_test_run(app, "save");
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
}

static void
test_failed_save_loses_nothing(SpTestApp *app)
{
  g_autofree char *path = open_new_file(app, "full.json");
  g_autofree char *elsewhere = sp_test_path("elsewhere.json");

  sp_test_set_level(app, 4);
  save_to_full_disk(app);
  sp_test_screenshot(sp_test_expect_dialog(g_strerror(EFBIG)), "could-not-save");
  g_assert_cmpint(sp_test_level_on_disk(path), ==, 3);
  g_assert_true(sp_document_get_modified(app->document));

  sp_test_answer("Save As…");
  sp_test_choose_file(elsewhere);
  g_assert_cmpint(sp_test_level_on_disk(elsewhere), ==, 4);
}

static void
test_change_on_disk_asks(SpTestApp *app)
{
  g_autofree char *path = open_new_file(app, "shared.json");

  g_free(sp_test_write_build("shared.json", "'character': {'level': 30}"));
  sp_test_set_level(app, 4);
  sp_test_run(app, "save");
  sp_test_screenshot(sp_test_expect_dialog("File Changed on Disk"), "changed-on-disk");
  sp_test_answer("Cancel");
  g_assert_cmpint(sp_test_level_on_disk(path), ==, 30);

  sp_test_run(app, "save");
  sp_test_answer("Overwrite");
  g_assert_cmpint(sp_test_level_on_disk(path), ==, 4);

  /* Its own save is no change by someone else. */
  sp_test_set_level(app, 5);
  sp_test_run(app, "save");
  g_assert_cmpint(sp_test_level_on_disk(path), ==, 5);
}

/* Adds the targets of the items for @action, in the menu's order. */
static void
collect_targets(GMenuModel *menu, const char *action, GPtrArray *targets)
{
  for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
    g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
    g_autofree char *name = NULL;
    GMenuModel *link;
    char *target;

    if (g_menu_model_get_item_attribute(menu, i, "action", "s", &name) &&
        g_str_equal(name, action) &&
        g_menu_model_get_item_attribute(menu, i, "target", "s", &target))
      g_ptr_array_add(targets, target);
    while (g_menu_link_iter_get_next(links, NULL, &link)) {
      collect_targets(link, action, targets);
      g_object_unref(link);
    }
  }
}

static GPtrArray *
list_open_menu(SpTestApp *app, const char *action)
{
  GtkMenuButton *button = GTK_MENU_BUTTON(sp_test_find(app->window, "open_menu_button"));
  GPtrArray *targets = g_ptr_array_new_with_free_func(g_free);

  gtk_menu_button_popup(button);

  collect_targets(gtk_menu_button_get_menu_model(button), action, targets);
  gtk_menu_button_popdown(button);
  return targets;
}

static void
test_recent_builds(SpTestApp *app)
{
  g_autoptr(GPtrArray) recent = NULL;
  g_autofree char *gone = NULL;

  for (int level = 1; level <= SP_RECENT_MAX + 1; level++) {
    g_autofree char *name = g_strdup_printf("recent_%d.json", level);
    g_autofree char *members = g_strdup_printf("'character': {'level': %d}", level);
    g_autofree char *path = sp_test_write_build(name, members);
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);

    gtk_widget_activate_action(GTK_WIDGET(app->window), "win.open-recent", "s", uri);
  }
  gone = sp_test_path("recent_8.json");
  g_assert_no_errno(g_unlink(gone));

  sp_test_app_relaunch(app);
  recent = list_open_menu(app, "win.open-recent");
  g_assert_cmpuint(recent->len, <=, SP_RECENT_MAX);
  g_assert_true(g_str_has_suffix(recent->pdata[0], "recent_9.json"));
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.open-recent", "s", recent->pdata[1]);
  g_assert_cmpint(sp_test_level(app), ==, 7);
}

static void
test_presets(SpTestApp *app)
{
  g_autoptr(GPtrArray) ids = list_open_menu(app, "win.open-preset");
  const SpPreset *last = sp_presets_get(sp_presets_count() - 1);

  g_assert_cmpuint(ids->len, ==, sp_presets_count());
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.open-preset", "s", last->id);
  g_assert_cmpstr(sp_document_get_title(app->document), ==, last->name);
  g_assert_false(sp_document_get_modified(app->document));
}

static void
test_suggested_names(void)
{
  static const char *const cases[][2] = {
      {"Makashi duelist", "Makashi duelist.json"}, {"../../.bashrc", "bashrc.json"},
      {"-rf a/b\\c: \"d\"?\n", "rf a b c d.json"}, {"Ærë\u202egnp", "Ærë gnp.json"},
      {"old.saberplan.json", "old.json"},          {" . ", "Build.json"},
  };
  g_autofree char *long_title = g_strnfill(1000, 'x');
  g_autofree char *long_name = sp_file_name_suggest(long_title, ".json");

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *name = sp_file_name_suggest(cases[i][0], ".json");

    g_assert_cmpstr(name, ==, cases[i][1]);
  }
  g_assert_cmpuint(strlen(long_name), <, 200);
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/files/save-and-reopen", test_save_and_reopen);
  sp_test_app_add("/files/save-as-leaves-the-first-file", test_save_as_leaves_the_first_file);
  sp_test_app_add("/files/refused-file-changes-nothing", test_refused_file_changes_nothing);
  sp_test_app_add("/files/warnings-are-shown", test_warnings_are_shown);
  sp_test_app_add("/files/new-asks-about-changes", test_new_asks_about_changes);
  sp_test_app_add("/files/opening-the-open-file", test_opening_the_open_file);
  sp_test_app_add("/files/closing-asks", test_closing_asks);
  sp_test_app_add("/files/failed-save-loses-nothing", test_failed_save_loses_nothing);
  sp_test_app_add("/files/change-on-disk-asks", test_change_on_disk_asks);
  sp_test_app_add("/files/recent-builds", test_recent_builds);
  sp_test_app_add("/files/presets", test_presets);
  g_test_add_func("/files/suggested-names", test_suggested_names);
  return g_test_run();
}
