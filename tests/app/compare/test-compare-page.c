/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-difference-text.h"
#include "sp-test-app.h"
#include "support/sp-test-builds.h"

static GtkWidget *
show_view(SpTestApp *app, const char *title)
{
  GtkWidget *page = sp_test_show_page(app, "compare");

  sp_test_click(page, title);
  return page;
}

static char *
format_figure(const SpBuild *build, SpRuleSet rules, SpFigure figure)
{
  g_autoptr(SpReport) report =
      sp_report_new(build, (SpReportOptions){rules, SP_RANK_UNSTATED}, NULL);

  return sp_figure_format(figure, report->forms[build->form].values[figure]);
}

/* Waits for the row of @figure to start with these two values. */
static void
wait_for_row(GtkWidget *page, SpFigure figure, char *first, const char *sign, char *second)
{
  g_autofree char *row =
      g_strdup_printf("\n%s\n%s\n%s%s", sp_figure_name(figure), first, sign, second);

  sp_test_wait_until(sp_test_has_text(page, row));
  g_free(first);
  g_free(second);
}

static void
test_pinned_copy_against_edits(SpTestApp *app)
{
  const SpFigure figure = SP_FIGURE_DAMAGE_PER_TURN;
  GtkWidget *page = show_view(app, "Builds");
  SpBuild pinned = *sp_document_get_build(app->document);
  SpBuild edited = pinned;

  sp_test_click(page, "pin");
  edited.character.attributes[SP_ATTRIBUTE_DEX] = 12;
  sp_document_set_build(app->document, &edited);
  wait_for_row(page, figure, format_figure(&pinned, SP_RULES_GAME, figure), "▼\u00a0",
               format_figure(&edited, SP_RULES_GAME, figure));
  g_assert_true(sp_test_has_text(page, "\nDexterity\n18\n▼\u00a012\n-"));
  g_assert_false(sp_test_has_text(page, "\nLuck\n"));

  sp_test_click(page, "only_differences");
  sp_test_wait_until(sp_test_has_text(page, "\nLuck\n"));
  sp_test_click(page, "Use as Baseline");
  sp_document_set_rules(app->document, SP_RULES_WIKI);
  wait_for_row(page, figure, format_figure(&edited, SP_RULES_WIKI, figure), "▲\u00a0",
               format_figure(&pinned, SP_RULES_WIKI, figure));
}

static char *
copy_comparison(GtkWidget *page, const char *format)
{
  g_auto(GValue) text = G_VALUE_INIT;

  gtk_widget_activate_action(sp_test_find(page, "copy"), "builds.copy", "s", format);
  g_value_init(&text, G_TYPE_STRING);
  g_assert_true(gdk_content_provider_get_value(
      gdk_clipboard_get_content(gtk_widget_get_clipboard(page)), &text, NULL));
  return g_value_dup_string(&text);
}

static void
test_the_comparison_is_copied(SpTestApp *app)
{
  GtkWidget *page = show_view(app, "Builds");
  SpBuild edited = *sp_document_get_build(app->document);
  g_autofree char *text = NULL;
  g_autofree char *markdown = NULL;

  sp_test_click(page, "pin");
  edited.character.attributes[SP_ATTRIBUTE_DEX] = 12;
  sp_document_set_build(app->document, &edited);
  sp_document_set_rules(app->document, SP_RULES_WIKI);
  sp_test_wait_until(sp_test_has_text(page, "\nDexterity\n"));
  sp_test_screenshot(app->window, "copy-comparison");
  text = copy_comparison(page, "text");
  markdown = copy_comparison(page, "markdown");
  g_assert_true(g_regex_match_simple("^Figures +Pin 1: .*^Dexterity +18 +12 \\(-", text,
                                     G_REGEX_MULTILINE | G_REGEX_DOTALL, 0));
  g_assert_true(g_regex_match_simple("wiki's\\srules", text, 0, 0));
  g_assert_nonnull(strstr(markdown, "| Dexterity"));
}

static void
add_file(GtkWidget *page, const char *name, const char *members)
{
  g_autofree char *path = g_build_filename(g_get_home_dir(), name, NULL);
  g_autofree char *text = sp_test_json(members);

  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  sp_test_click(page, "add_file");
  sp_test_choose_file(path);
}

static void
test_four_builds(SpTestApp *app)
{
  GtkWidget *page = show_view(app, "Builds");

  sp_test_screenshot(app->window, "compare-empty");
  sp_test_click(page, "same_target");
  sp_test_pick(page, "Add Preset", "endgame ataru");
  sp_test_pick(page, "Add Preset", "midgame soresu");
  add_file(page, "rival.json", "'name': '<b>Tom & Jerry</b>', 'target': {'monster': 'jackal'}");
  sp_test_wait_until(sp_test_has_text(page, "jackal\n"));
  g_assert_true(sp_test_has_text(page, "<b>Tom & Jerry</b>\n"));
  g_assert_false(gtk_widget_is_sensitive(sp_test_find(page, "pin")));
  sp_test_assert_controls_named(page);
  sp_test_try_widths(app->window, "compare");

  sp_test_click(page, "same_target");
  sp_test_wait_until(!sp_test_has_text(page, "jackal\n"));
  sp_test_click(page, "Remove “<b>Tom & Jerry</b>”");
  g_assert_false(sp_test_has_text(page, "Jerry"));
  g_assert_true(gtk_widget_is_sensitive(sp_test_find(page, "pin")));
}

static void
test_bad_file_is_refused(SpTestApp *app)
{
  GtkWidget *page = show_view(app, "Builds");

  add_file(page, "bad.json", "'character': {'level': 99}");
  sp_test_wait_until(sp_test_has_text(sp_test_wait_for_dialog(), "bad.json: character.level"));
  sp_test_answer("Close");
  g_assert_nonnull(sp_test_try_find(page, "invitation"));
}

static void
test_wiki_against_game(SpTestApp *app)
{
  const SpDifferenceText *rule = sp_difference_text(SP_DIFFERENCE_MAKASHI_SKILLED_TO_HIT);
  GtkWidget *page = show_view(app, "Wiki Against Game");
  SpBuild build = *sp_document_get_build(app->document);

  g_assert_cmpint(build.skills[SP_SKILL_MAKASHI], ==, SP_RANK_SKILLED);
  wait_for_row(page, SP_FIGURE_TO_HIT, format_figure(&build, SP_RULES_GAME, SP_FIGURE_TO_HIT),
               "▼\u00a0", format_figure(&build, SP_RULES_WIKI, SP_FIGURE_TO_HIT));
  sp_test_wait_until(sp_test_has_text(page, "\nAttacks to kill\n"));
  g_assert_true(sp_test_has_text(page, rule->subject));
  g_assert_true(sp_test_has_text(page, rule->game));
  g_assert_true(sp_test_has_text(page, rule->wiki));
  g_assert_false(sp_test_has_text(page, sp_difference_text(SP_DIFFERENCE_MAKASHI_VAJRA)->subject));
  sp_test_try_widths(app->window, "compare-wiki");

  build = sp_test_build("'weapon': {'item': 'dagger'}");
  sp_document_set_build(app->document, &build);
  sp_test_wait_until(sp_test_has_text(page, "agree on every figure"));
}

static void
test_pins_can_be_told_apart(SpTestApp *app)
{
  GtkWidget *page = show_view(app, "Builds");
  SpBuild build = *sp_document_get_build(app->document);

  sp_document_type_name(app->document, "Orrin");
  sp_test_click(page, "pin");
  build.character.luck = -4;
  sp_document_set_build(app->document, &build);
  sp_test_click(page, "pin");
  g_assert_true(sp_test_has_text(page, "Pin 1: Orrin\nLuck: 3\n"));
  g_assert_true(sp_test_has_text(page, "Pin 2: Orrin\nThe same as the open build\n"));

  sp_test_click(page, "Remove “Pin 1: Orrin”");
  g_assert_true(sp_test_has_text(page, "Orrin\nThe open build\nBaseline\nPin 2"));
}

static void
test_only_differences_compares_values(SpTestApp *app)
{
  GtkWidget *page = show_view(app, "Builds");
  const SpBuild pinned = sp_test_build("'weapon': {'item': 'double-lightsaber'}");

  sp_document_set_build(app->document, &pinned);
  sp_test_click(page, "pin");
  for (int change = 0; change < 3; change++) {
    SpBuild build = pinned;

    sp_document_set_build(app->document, &pinned);
    sp_test_wait_until(sp_test_has_text(page, "\nChance to win\n") &&
                       !sp_test_has_text(page, "\nMean DR\n") &&
                       !sp_test_has_text(page, "\nWeapon\n"));
    build.gear[SP_SLOT_WEAPON].lit = change != 0;
    build.gear[SP_SLOT_WEAPON].second_blade = change == 1;
    build.gear[SP_SLOT_WEAPON].erosion = change == 2;
    sp_document_set_build(app->document, &build);
    sp_test_wait_until(sp_test_has_text(page, "\nWeapon\n"));
    if (change == 0)
      g_assert_true(sp_test_has_text(page, " turns\nNo lit saber\n"));
  }
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/compare/pinned-copy-against-edits", test_pinned_copy_against_edits);
  sp_test_app_add("/compare/four-builds", test_four_builds);
  sp_test_app_add("/compare/bad-file-is-refused", test_bad_file_is_refused);
  sp_test_app_add("/compare/wiki-against-game", test_wiki_against_game);
  sp_test_app_add("/compare/pins-can-be-told-apart", test_pins_can_be_told_apart);
  sp_test_app_add("/compare/only-differences-compares-values",
                  test_only_differences_compares_values);
  sp_test_app_add("/compare/the-comparison-is-copied", test_the_comparison_is_copied);
  return g_test_run();
}
