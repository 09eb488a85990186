/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-report-json.h"
#include "export/sp-report-line.h"
#include "export/sp-report-text.h"
#include "sp-test-files.h"

#define AWKWARD_NAME "=1+1 <b>*&|"

static void
text_read_cb(GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **)text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

static char *
copy(SpTestApp *app, const char *action)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(app->window));
  char *text = NULL;

  gdk_clipboard_set_content(clipboard, NULL);
  sp_test_run(app, action);
  sp_test_wait_until(gdk_clipboard_get_content(clipboard));
  gdk_clipboard_read_text_async(clipboard, NULL, text_read_cb, &text);
  sp_test_wait_until(text);
  return text;
}

/* Names the build awkwardly, turns to the wiki's rules, and gives the report that must go out. */
static SpReport *
prepare_report(SpTestApp *app)
{
  SpReportOptions options = {SP_RULES_WIKI, SP_RANK_UNSTATED, .fights = true,
                             .duel_fights = SP_DUEL_FIGHTS, .both_duels = true};

  sp_document_type_name(app->document, AWKWARD_NAME);
  sp_document_set_rules(app->document, options.rules);
  return sp_report_new(sp_document_get_build(app->document), options, NULL);
}

static void
test_share_code_round_trip(SpTestApp *app)
{
  SpBuild shared = *sp_document_get_build(app->document);
  g_autofree char *name = g_strdup(sp_document_get_title(app->document));
  g_autofree char *code = copy(app, "copy-share-code");
  g_autofree char *chat_line = g_strdup_printf("<ann> try %s and tell me", code);

  g_assert_cmpuint(strlen(code), <, 400);
  sp_test_run(app, "new");
  sp_test_paste(app, chat_line);
  sp_test_wait_until(sp_document_get_modified(app->document));
  g_assert_true(sp_build_equal(sp_document_get_build(app->document), &shared));
  g_assert_cmpstr(sp_document_get_title(app->document), ==, name);
}

static void
test_damaged_code_is_refused(SpTestApp *app)
{
  g_autofree char *code = copy(app, "copy-share-code");

  code[strlen(code) / 2] = '\0';
  sp_test_paste(app, code);
  sp_test_screenshot(sp_test_expect_dialog("share code"), "damaged-code");
  sp_test_answer("Close");
  g_assert_false(sp_document_get_modified(app->document));
}

static void
test_paste_build_file(SpTestApp *app)
{
  g_autofree char *json = sp_test_json("'character': {'level': 29}");

  sp_test_paste(app, json);
  sp_test_wait_until(sp_test_level(app) == 29);
  g_assert_true(sp_document_get_modified(app->document));
}

static void
test_copy_comparison(SpTestApp *app)
{
  g_autoptr(SpReport) report = prepare_report(app);
  g_autofree char *expected_text = sp_report_to_text(report, AWKWARD_NAME, SP_TABLE_TEXT);
  g_autofree char *expected_markdown = sp_report_to_text(report, AWKWARD_NAME, SP_TABLE_MARKDOWN);
  g_autofree char *expected_line = sp_report_to_line(report, AWKWARD_NAME);
  g_autofree char *line = copy(app, "copy-line");
  g_autofree char *text = copy(app, "copy-text");
  g_autofree char *markdown = copy(app, "copy-markdown");

  g_assert_cmpstr(line, ==, expected_line);
  g_assert_cmpstr(text, ==, expected_text);
  g_assert_cmpstr(markdown, ==, expected_markdown);
  g_assert_null(strstr(markdown, AWKWARD_NAME));
}

static void
assert_exports(SpTestApp *app, const char *action, const char *name, const char *expected)
{
  g_autofree char *path = sp_test_path(name);
  g_autofree char *text = NULL;

  sp_test_run(app, action);
  sp_test_choose_file(path);
  sp_test_wait_until(sp_test_has_text(app->window, name));
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_assert_cmpstr(text, ==, expected);
}

static void
test_export(SpTestApp *app)
{
  g_autoptr(SpReport) report = prepare_report(app);
  g_autofree char *json = sp_report_to_json(report, AWKWARD_NAME, SP_JSON_INDENTED);
  g_autofree char *csv = sp_report_to_text(report, AWKWARD_NAME, SP_TABLE_CSV);

  assert_exports(app, "export-json", "figures.json", json);
  assert_exports(app, "export-csv", "figures.csv", csv);
  g_assert_null(sp_document_get_location(app->document));
}

static void
test_export_spares_the_build(SpTestApp *app)
{
  g_autofree char *path = sp_test_write_build("mine.json", "'character': {'level': 3}");

  sp_test_open(app, path);
  sp_test_run(app, "export-json");
  sp_test_choose_file(path);
  sp_test_expect_dialog("That file is the open build");
  g_assert_cmpint(sp_test_level_on_disk(path), ==, 3);
}

static double
get_damage(SpTestApp *app)
{
  return sp_document_get_report(app->document)
      ->forms[SP_FORM_MAKASHI]
      .values[SP_FIGURE_DAMAGE_PER_TURN];
}

static void
test_code_gives_the_figures_that_were_shown(SpTestApp *app)
{
  double trained = get_damage(app);
  g_autofree char *trained_code = copy(app, "copy-share-code");
  g_autofree char *expert_code = NULL;
  double expert;

  sp_test_pick(app->window, "Forms at", "expert");
  expert = get_damage(app);
  expert_code = copy(app, "copy-share-code");
  g_assert_cmpfloat(expert, >, trained);

  sp_test_paste(app, trained_code);
  sp_test_wait_until(get_damage(app) == trained);
  sp_test_paste(app, expert_code);
  sp_test_answer("Discard");
  sp_test_wait_until(get_damage(app) == expert);
}

static void
test_lone_right_ring_keeps_its_hand(SpTestApp *app)
{
  g_autofree char *code = NULL;

  sp_test_pick(app->window, "Right ring", "increase damage");
  sp_test_pick(app->window, "Left ring", "nothing");
  code = copy(app, "copy-share-code");
  sp_test_paste(app, code);
  sp_test_answer("Discard");
  sp_test_wait_until(sp_document_get_file(app->document)->stash->len == 0);
  g_assert_null(sp_document_get_build(app->document)->gear[SP_SLOT_LEFT_RING].type);
  g_assert_nonnull(sp_document_get_build(app->document)->gear[SP_SLOT_RIGHT_RING].type);
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/share/code-round-trip", test_share_code_round_trip);
  sp_test_app_add("/share/damaged-code-is-refused", test_damaged_code_is_refused);
  sp_test_app_add("/share/paste-build-file", test_paste_build_file);
  sp_test_app_add("/share/copy-comparison", test_copy_comparison);
  sp_test_app_add("/share/export", test_export);
  sp_test_app_add("/share/export-spares-the-build", test_export_spares_the_build);
  sp_test_app_add("/share/code-gives-the-figures-that-were-shown",
                  test_code_gives_the_figures_that_were_shown);
  sp_test_app_add("/share/lone-right-ring-keeps-its-hand", test_lone_right_ring_keeps_its_hand);
  return g_test_run();
}
