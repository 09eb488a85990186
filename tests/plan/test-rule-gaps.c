/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-difference-text.h"
#include "plan/sp-means.h"
#include "plan/sp-rule-gaps.h"
#include "plan/sp-test-plan.h"

#include <string.h>

#define ONLY(difference) (G_GUINT64_CONSTANT(1) << (difference))

static const SpRuleGap *
find_gap(const GArray *gaps, SpForm form, SpFigure figure)
{
  for (guint i = 0; i < gaps->len; i++) {
    const SpRuleGap *gap = &g_array_index(gaps, SpRuleGap, i);

    if (gap->form == form && !gap->is_active_form && gap->figure == figure)
      return gap;
  }
  return NULL;
}

static void
test_one_rule_behind_a_figure(void)
{
  SpBuild build = sp_test_duelist("");
  g_autoptr(GArray) gaps = sp_rule_gaps_new(&build, SP_TEST_GAME, NULL);
  const SpRuleGap *gap = find_gap(gaps, SP_FORM_MAKASHI, SP_FIGURE_TO_HIT);

  g_assert_cmpfloat_with_epsilon(gap->wiki - gap->game, 9 - 17, 1e-9);
  g_assert_cmphex(gap->causes.wiki, ==, ONLY(SP_DIFFERENCE_MAKASHI_EXPERT_TO_HIT));
  g_assert_cmphex(gap->joint_causes.wiki, ==, 0);
  g_assert_null(find_gap(gaps, SP_FORM_SHII_CHO, SP_FIGURE_TO_HIT));
}

/* The wiki gives a rod of force a dueling bonus, and only then does that bonus's size matter. */
static void
test_rules_that_act_together(void)
{
  SpBuild build = sp_test_duelist("");
  g_autoptr(GArray) gaps = NULL;
  const SpRuleGap *gap;

  build.gear[SP_SLOT_WEAPON] = sp_item_of(sp_catalogue_find_item("rod-of-force"));
  gaps = sp_rule_gaps_new(&build, (SpReportOptions){.forms_at = SP_RANK_EXPERT}, NULL);
  gap = find_gap(gaps, SP_FORM_MAKASHI, SP_FIGURE_TO_HIT);
  g_assert_cmphex(gap->causes.wiki, ==,
                  ONLY(SP_DIFFERENCE_MAKASHI_ROD_OF_FORCE) |
                      ONLY(SP_DIFFERENCE_MAKASHI_EXPERT_TO_HIT));
  g_assert_cmphex(gap->joint_causes.wiki, ==, ONLY(SP_DIFFERENCE_MAKASHI_EXPERT_TO_HIT));
}

static void
test_form_in_effect(void)
{
  SpBuild build = sp_test_duelist("'armor': {'body': {'item': 'plate-mail'}}");
  g_autoptr(GArray) gaps = sp_rule_gaps_new(&build, SP_TEST_GAME, NULL);
  const SpRuleGap *gap = &g_array_index(gaps, SpRuleGap, 0);

  g_assert_true(gap->is_active_form);
  g_assert_cmpint(gap->form, ==, SP_FORM_MAKASHI);
  g_assert_cmpfloat(gap->game, ==, SP_FORM_NONE);
  g_assert_cmpfloat(gap->wiki, ==, SP_FORM_SHII_CHO);
  g_assert_cmphex(gap->causes.wiki, ==, ONLY(SP_DIFFERENCE_BLOCKED_FORM));
}

static void
test_attacks_to_kill(void)
{
  SpBuild build = sp_test_duelist("");
  g_autoptr(GArray) gaps = sp_rule_gaps_new(
      &build, (SpReportOptions){.forms_at = SP_RANK_UNSTATED, .fights = true}, NULL);
  const SpRuleGap *gap = find_gap(gaps, SP_FORM_MAKASHI, SP_FIGURE_ATTACKS_TO_KILL);

  g_assert_cmpfloat(gap->wiki, >, gap->game);
  g_assert_true(sp_rule_set_follows_wiki(gap->causes, SP_DIFFERENCE_MAKASHI_EXPERT_DAMAGE));
}

static bool
gives_value(const SpBuild *build, SpReportOptions options, SpRuleSet rules, const SpRuleGap *gap,
            double value)
{
  options.rules = rules;
  return sp_figure_compare(gap->figure, value,
                           sp_means_of_form(build, options, gap->form).values[gap->figure]) == 0;
}

static void
assert_explained(const SpBuild *build, SpReportOptions options, const SpRuleGap *gap)
{
  g_assert_true(gives_value(build, options, SP_RULES_GAME, gap, gap->game));
  g_assert_true(gives_value(build, options, SP_RULES_WIKI, gap, gap->wiki));
  g_assert_true(gives_value(build, options, gap->causes, gap, gap->wiki));
  for (SpDifference difference = 0; difference < SP_N_DIFFERENCES; difference++) {
    if (sp_rule_set_follows_wiki(gap->causes, difference))
      g_assert_false(
          gives_value(build, options, sp_rule_set_flip(gap->causes, difference), gap, gap->wiki));
  }
}

static void
test_causes_are_enough_and_needed(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(12);
  int n_explained = 0;

  for (int i = 0; i < 40; i++) {
    SpBuild build = i % 2 ? sp_test_random_build(rand) : sp_test_duelist("");
    SpReportOptions options = sp_test_random_options(rand);
    g_autoptr(GArray) gaps = NULL;

    build.situation = sp_test_random_build(rand).situation;
    gaps = sp_rule_gaps_new(&build, options, NULL);
    for (int cell = 0; cell < SP_N_FORMS * SP_N_FIGURES; cell++) {
      SpRuleGap place = {.form = cell / SP_N_FIGURES, .figure = cell % SP_N_FIGURES};
      const SpRuleGap *gap = find_gap(gaps, place.form, place.figure);
      double own = sp_means_of_form(&build, options, place.form).values[place.figure];

      if (gap)
        assert_explained(&build, options, gap);
      else
        g_assert_true(gives_value(&build, options,
                                  options.rules.wiki ? SP_RULES_GAME : SP_RULES_WIKI, &place, own));
      n_explained += gap != NULL;
    }
  }
  g_assert_cmpint(n_explained, >, 100);
}

static void
test_texts_follow_the_enum(void)
{
  g_autofree char *text = sp_test_read("../data/differences.ini");
  g_autoptr(GKeyFile) file = g_key_file_new();

  g_assert_true(g_key_file_load_from_data(file, text, -1, G_KEY_FILE_NONE, NULL));
  for (SpDifference difference = 0; difference < SP_N_DIFFERENCES; difference++) {
    g_autofree char *subject =
        g_key_file_get_string(file, sp_enum_id(SP_TYPE_DIFFERENCE, difference), "Subject", NULL);

    g_assert_cmpstr(sp_difference_text(difference)->subject, ==, subject);
  }
}

static void
test_manual_lists_every_difference(void)
{
  g_autofree char *manual = sp_test_read("../docs/wiki-against-game.md");

  for (SpDifference difference = 0; difference < SP_N_DIFFERENCES; difference++) {
    const SpDifferenceText *text = sp_difference_text(difference);
    g_autofree char *row =
        g_strdup_printf("| %s | %s | %s |", text->subject, text->game, text->wiki);

    if (!strstr(manual, row))
      g_test_fail_printf("The manual lacks this row: %s", row);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/plan/rule-gaps/one-rule-behind-a-figure", test_one_rule_behind_a_figure);
  g_test_add_func("/plan/rule-gaps/rules-that-act-together", test_rules_that_act_together);
  g_test_add_func("/plan/rule-gaps/form-in-effect", test_form_in_effect);
  g_test_add_func("/plan/rule-gaps/attacks-to-kill", test_attacks_to_kill);
  g_test_add_func("/plan/rule-gaps/causes-are-enough-and-needed",
                  test_causes_are_enough_and_needed);
  g_test_add_func("/plan/rule-gaps/texts-follow-the-enum", test_texts_follow_the_enum);
  g_test_add_func("/plan/rule-gaps/manual-lists-every-difference",
                  test_manual_lists_every_difference);
  return g_test_run();
}
