/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-guess-list.h"
#include "sp-test-files.h"

#define PIECES                                                                                     \
  "Ann the Cadet  St:16 Dx:13 Co:12 In:11 Wi:10 Ch:9  Neutral\n"                                   \
  "Dlvl:4 HP:40(40) AC:2 DR:3 Xp:6/400\n"                                                          \
  "a - a glum +1 katana (weapon in hand)\nb - a +2 plate mail (being worn)\n"                      \
  "long sword [Skilled]\n"

static const char *
get_weapon(SpTestApp *app)
{
  return sp_document_get_build(app->document)->gear[SP_SLOT_WEAPON].type->id;
}

static void
drop(SpTestApp *app, const GValue *value)
{
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(app->window));
  gboolean taken = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

    if (GTK_IS_DROP_TARGET(controller))
      g_signal_emit_by_name(controller, "drop", value, 0.0, 0.0, &taken);
  }
  g_assert_true(taken);
}

static void
drop_files(SpTestApp *app, const char *const *paths)
{
  g_autoslist(GFile) files = NULL;
  g_auto(GValue) value = G_VALUE_INIT;

  for (; *paths; paths++)
    files = g_slist_append(files, g_file_new_for_path(*paths));
  g_value_take_boxed(g_value_init(&value, GDK_TYPE_FILE_LIST), gdk_file_list_new_from_list(files));
  drop(app, &value);
}

static void
assert_sample_imported(SpTestApp *app)
{
  GtkWindow *summary = sp_test_expect_dialog("Character Imported");

  g_assert_true(sp_test_has_text(summary, "hand blaster"));
  g_assert_true(sp_test_has_text(summary, "Ember & <Ash>"));
  g_assert_true(sp_test_has_text(summary, "16, which is 18 with gear"));
  g_assert_true(sp_test_has_text(summary, "Armor class\n-1\n-1\nAgrees"));
  sp_test_assert_controls_named(summary);
  sp_test_screenshot(summary, "import-summary");
  sp_test_answer("Done");

  g_assert_cmpstr(sp_document_get_title(app->document), ==, "Tamsin");
  g_assert_cmpint(sp_test_level(app), ==, 16);
  g_assert_cmpuint(sp_document_get_file(app->document)->stash->len, ==, 3);
  /* The example's crowd of three was not the player's choice. */
  g_assert_cmpint(sp_document_get_build(app->document)->situation.adjacent, ==, 1);
  /* Save must ask for a name, and not write over the dumplog. */
  g_assert_null(sp_document_get_location(app->document));
  g_assert_true(sp_document_get_modified(app->document));
}

static void
test_open_dumplog(SpTestApp *app)
{
  g_autofree char *text = sp_test_read("import/samples/dumplog.txt");
  g_autofree char *path = sp_test_write("misnamed.json", text);

  sp_test_run(app, "import");
  sp_test_answer("Choose File…");
  sp_test_choose_file(path);
  assert_sample_imported(app);
}

static void
test_drop_dumplog(SpTestApp *app)
{
  g_autofree char *text = sp_test_read("import/samples/dumplog.txt");
  g_autofree char *path = sp_test_write("1748779200.dnh", text);

  drop_files(app, (const char *[]){path, NULL});
  assert_sample_imported(app);
}

static void
test_paste_dumplog_asks_first(SpTestApp *app)
{
  g_autofree char *text = sp_test_read("import/samples/dumplog.txt");

  sp_test_set_level(app, 21);
  sp_test_paste(app, text);
  sp_test_answer("Cancel");
  g_assert_cmpint(sp_test_level(app), ==, 21);

  sp_test_paste(app, text);
  sp_test_answer("Discard");
  assert_sample_imported(app);
}

static void
test_pieces_are_one_undo_step(SpTestApp *app)
{
  g_autoptr(SpBuildFile) before = sp_build_file_copy(sp_document_get_file(app->document));

  sp_test_paste(app, PIECES);
  sp_test_screenshot(sp_test_expect_dialog("“glum”"), "merge-summary");
  g_assert_cmpstr(get_weapon(app), ==, "katana");
  g_assert_cmpint(sp_test_level(app), ==, 6);
  g_assert_cmpstr(sp_document_get_title(app->document), ==, before->name);

  sp_test_answer("Undo");
  g_assert_true(sp_build_file_equal(sp_document_get_file(app->document), before));
  sp_test_run(app, "redo");
  g_assert_cmpint(sp_test_level(app), ==, 6);
}

static void
test_one_item_needs_no_dialog(SpTestApp *app)
{
  sp_test_run(app, "new");
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(app->window)),
                         "+3 silver lightsaber (lit)");
  gtk_window_set_focus(app->window, NULL);
  sp_test_press(app->window, "ctrl+v");
  sp_test_wait_until(sp_test_has_text(app->window, "Weapon: +3 lightsaber"));
  g_assert_cmpstr(get_weapon(app), ==, "lightsaber");

  sp_test_press(app->window, "ctrl+z");
  sp_test_wait_until(!sp_document_get_modified(app->document));
}

static void
test_drop_text(SpTestApp *app)
{
  g_auto(GValue) value = G_VALUE_INIT;

  g_value_set_string(g_value_init(&value, G_TYPE_STRING), "a +2 rapier (weapon in hand)");
  drop(app, &value);
  g_assert_cmpstr(get_weapon(app), ==, "rapier");
}

static void
test_paste_is_refused(SpTestApp *app)
{
  sp_test_paste(app, "see you at eight");
  sp_test_expect_dialog("There is no character in it");
  sp_test_answer("Close");

  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(app->window)), NULL);
  sp_test_run(app, "paste");
  sp_test_wait_until(sp_test_has_text(app->window, "The clipboard holds no text"));
  g_assert_false(sp_document_get_modified(app->document));
}

static GtkTextBuffer *
find_buffer(GtkWindow *dialog)
{
  return gtk_text_view_get_buffer(GTK_TEXT_VIEW(sp_test_find(dialog, "game_text")));
}

static void
test_text_box_keeps_refused_text(SpTestApp *app)
{
  GtkWindow *dialog;

  sp_test_run(app, "import");
  dialog = sp_test_expect_dialog("Import a Character");
  sp_test_assert_controls_named(dialog);
  sp_test_screenshot(dialog, "import-text");
  gtk_text_buffer_set_text(find_buffer(dialog), "+2 rapi", -1);
  sp_test_answer("Import");

  dialog = sp_test_expect_dialog("There is no character in it");
  sp_test_screenshot(dialog, "import-text-refused");
  gtk_text_buffer_insert_at_cursor(find_buffer(dialog), "er", -1);
  sp_test_answer("Import");
  g_assert_cmpstr(get_weapon(app), ==, "rapier");
}

static void
test_long_summary_is_cut(SpTestApp *app)
{
  g_autoptr(GString) text = g_string_new("a - a +0 axe\n");

  for (int i = 0; i < 200; i++)
    g_string_append(text, "a +0 gizmo\n");
  sp_test_paste(app, text->str);
  sp_test_press(sp_test_expect_dialog("And 50 more"), "Escape");
  sp_test_wait_until(sp_document_get_modified(app->document));
}

static void
test_drop_two_files(SpTestApp *app)
{
  g_autofree char *first = sp_test_write_build("first.json", "'name': 'First'");
  g_autofree char *second = sp_test_write_build("second.json", "'name': 'Second'");
  GList *windows;

  drop_files(app, (const char *[]){first, second, NULL});
  g_assert_cmpstr(sp_document_get_title(app->document), ==, "First");
  windows = gtk_application_get_windows(app->application);
  g_assert_cmpuint(g_list_length(windows), ==, 2);
  g_assert_true(g_str_has_prefix(
      gtk_window_get_title(windows->data == app->window ? windows->next->data : windows->data),
      "Second"));
}

static void
test_middle_click_pastes_the_selection(SpTestApp *app)
{
  gdk_clipboard_set_text(gtk_widget_get_primary_clipboard(GTK_WIDGET(app->window)),
                         "a +2 rapier (weapon in hand)");
  sp_test_click_at(sp_test_find(app->window, "who"), GDK_BUTTON_MIDDLE);
  sp_test_wait_until(g_str_equal(get_weapon(app), "rapier"));
}

static bool
is_marked(SpTestApp *app, const char *name)
{
  return gtk_widget_has_css_class(sp_test_find(app->window, name), "guessed");
}

static void
test_guesses_stay_marked(SpTestApp *app)
{
  g_autofree char *text = sp_test_read("import/samples/dumplog.txt");

  sp_test_paste(app, text);
  sp_test_answer("Done");
  g_assert_true(is_marked(app, "Luck"));
  g_assert_false(is_marked(app, "Level"));
  sp_test_screenshot(app->window, "guesses");
  sp_test_type(app->window, "Luck", "13");
  g_assert_false(is_marked(app, "Luck"));
  sp_document_undo(app->document);
  g_assert_true(is_marked(app, "Luck"));

  sp_test_click(sp_test_find_type(app->window, SP_TYPE_GUESS_LIST), "button");
  sp_test_click(app->window, "Confirm Luck");
  g_assert_false(is_marked(app, "Luck"));
  sp_test_click(app->window, "Confirm All");
  g_assert_null(sp_test_try_find(sp_test_find_type(app->window, SP_TYPE_GUESS_LIST), "button"));
}

static void
test_a_report_is_no_build(SpTestApp *app)
{
  g_autofree char *path =
      sp_test_write("sent.json", "{\"format\": \"saberplan-report\", \"version\": 1}");

  drop_files(app, (const char *[]){path, NULL});
  sp_test_expect_dialog("sent.json: this is an exported report");
  sp_test_answer("Close");
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/import/open-dumplog", test_open_dumplog);
  sp_test_app_add("/import/drop-dumplog", test_drop_dumplog);
  sp_test_app_add("/import/paste-dumplog-asks-first", test_paste_dumplog_asks_first);
  sp_test_app_add("/import/pieces-are-one-undo-step", test_pieces_are_one_undo_step);
  sp_test_app_add("/import/one-item-needs-no-dialog", test_one_item_needs_no_dialog);
  sp_test_app_add("/import/drop-text", test_drop_text);
  sp_test_app_add("/import/paste-is-refused", test_paste_is_refused);
  sp_test_app_add("/import/text-box-keeps-refused-text", test_text_box_keeps_refused_text);
  sp_test_app_add("/import/long-summary-is-cut", test_long_summary_is_cut);
  sp_test_app_add("/import/drop-two-files", test_drop_two_files);
  sp_test_app_add("/import/middle-click-pastes-the-selection",
                  test_middle_click_pastes_the_selection);
  sp_test_app_add("/import/guesses-stay-marked", test_guesses_stay_marked);
  sp_test_app_add("/files/import/a-report-is-no-build", test_a_report_is_no_build);
  return g_test_run();
}
