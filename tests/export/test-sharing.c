/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-text.h"
#include "build/sp-share-code.h"
#include "export/sp-comparison-text.h"
#include "export/sp-report-line.h"
#include "support/sp-test-assert.h"
#include "support/sp-test-builds.h"

#define DUELIST                                                                                    \
  "'character': {'level': 14}, 'form': 'makashi', 'target': {'monster': 'troll'},"                 \
  "'skills': {'saber': 'expert', 'shii-cho': 'basic', 'makashi': 'basic'},"                        \
  "'weapon': {'item': 'lightsaber', 'enchantment': 3}"

static void
test_a_line_says_who_what_and_how_well(void)
{
  const SpBuild build = sp_test_build(DUELIST ", 'situation': {'adjacent': 3}");
  const SpReportOptions options = {SP_RULES_WIKI, SP_RANK_EXPERT};
  g_autoptr(SpReport) report = sp_report_new(&build, options, NULL);
  g_autofree char *line = sp_report_to_line(report, "/quit");
  g_autofree char *damage = sp_figure_format(
      SP_FIGURE_DAMAGE_PER_TURN, report->forms[SP_FORM_MAKASHI].values[SP_FIGURE_DAMAGE_PER_TURN]);

  g_assert_true(g_str_has_prefix(line,
                                 "\"/quit\": Level 14 human Anachrononaut with +3 lightsaber, "
                                 "in Makashi, against troll (adjacent monsters: 3): "));
  sp_assert_contains(line, damage);
  sp_assert_contains(line, "With forms at Expert, the wiki's rules.");
}

static void
test_any_build_is_one_line_of_irc(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  g_autoptr(GString) long_name = g_string_new(NULL);

  for (int i = 0; i < SP_NAME_LENGTH_MAX; i++)
    g_string_append(long_name, "\U0001F5E1");
  for (int i = 0; i < 200; i++) {
    g_autoptr(SpBuildFile) file = sp_test_random_file(rand, 0);
    g_autoptr(SpReport) report =
        sp_report_new(&file->build, (SpReportOptions){SP_RULES_WIKI, SP_RANK_SKILLED}, NULL);
    g_autofree char *line = sp_report_to_line(report, i % 2 ? file->name : long_name->str);

    g_assert_cmpuint(strlen(line), <=, SP_IRC_LINE_MAX);
    sp_assert_take_string(sp_text_printable(line), line);
    sp_assert_contains(line, file->build.target.monster->name);
    sp_assert_contains(line, "the wiki's rules.");
  }
}

static void
test_a_comparison_has_figures_differences_and_caveats(void)
{
  const SpBuild builds[] = {
      sp_test_build(DUELIST),
      sp_test_build(DUELIST ", 'armor': {'helm': {'item': 'plate-mail'}}"),
  };
  const SpReportOptions options = {SP_RULES_GAME, SP_RANK_EXPERT};
  const char *const names[] = {"Bare", "A|*B*", NULL};
  g_autoptr(GArray) rows = sp_comparison_new(builds, G_N_ELEMENTS(builds), options, NULL);
  g_autofree char *text = sp_comparison_to_text(rows, names, options, SP_TABLE_TEXT);
  g_autofree char *markdown = sp_comparison_to_text(rows, names, options, SP_TABLE_MARKDOWN);

  for (guint i = 0; i < rows->len; i++) {
    const SpComparisonRow *row = &g_array_index(rows, SpComparisonRow, i);

    if (row->section == SP_COMPARISON_SECTION_FIGURES)
      sp_assert_contains(strstr(text, row->label), row->cells[1].text);
  }
  sp_assert_contains(text, "forms at Expert");
  g_assert_true(g_regex_match_simple("^Helm +None +\\+0 plate mail", text, G_REGEX_MULTILINE, 0));
  g_assert_null(strstr(text, "Boots"));
  sp_assert_contains(text, "Problems (A|*B*):\n- ");
  sp_assert_contains(markdown, "| A\\|\\*B\\*");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sharing/a-line-says-who-what-and-how-well",
                  test_a_line_says_who_what_and_how_well);
  g_test_add_func("/sharing/any-build-is-one-line-of-irc", test_any_build_is_one_line_of_irc);
  g_test_add_func("/sharing/a-comparison-has-figures-differences-and-caveats",
                  test_a_comparison_has_figures_differences_and_caveats);
  return g_test_run();
}
