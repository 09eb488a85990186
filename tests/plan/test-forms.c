/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-form-ranking.h"
#include "plan/sp-form-summary.h"
#include "plan/sp-test-plan.h"

static SpFormSummary
summarize(const SpBuild *build, SpRuleSet rules, SpForm form)
{
  g_autoptr(SpReport) report =
      sp_report_new(build, (SpReportOptions){rules, SP_RANK_UNSTATED}, NULL);

  return sp_form_summary(report, form);
}

static void
test_a_condition_that_adds_nothing_is_not_told(void)
{
  const SpBuild build = sp_test_duelist("");
  g_auto(SpFormSummary) by_game = summarize(&build, SP_RULES_GAME, SP_FORM_DJEM_SO);
  g_auto(SpFormSummary) by_wiki = summarize(&build, SP_RULES_WIKI, SP_FORM_DJEM_SO);

  g_assert_nonnull(by_game.condition);
  g_assert_null(by_wiki.condition);
}

static void
test_the_rank_is_the_one_in_effect(void)
{
  SpBuild build = sp_test_duelist("");
  g_auto(SpFormSummary) full = summarize(&build, SP_RULES_GAME, SP_FORM_MAKASHI);
  g_auto(SpFormSummary) held = {0};

  build.skills[SP_SKILL_SABER] = SP_RANK_BASIC;
  held = summarize(&build, SP_RULES_GAME, SP_FORM_MAKASHI);
  g_assert_cmpint(full.rank, ==, SP_RANK_EXPERT);
  g_assert_null(full.warning);
  g_assert_cmpint(held.rank, ==, SP_RANK_BASIC);
  g_assert_nonnull(strstr(held.warning, "holds it to Basic"));
}

static void
test_ranking(void)
{
  SpBuild build = sp_test_duelist("'armor': {'body': {'item': 'ring-mail'}}");
  g_autoptr(SpReport) report = NULL;
  SpFormRanking ranking;

  build.skills[SP_FORM_SKILL(SP_FORM_ATARU)] = SP_RANK_UNSKILLED;
  report = sp_report_new(&build, SP_TEST_GAME, NULL);
  ranking = sp_form_ranking(report, NULL);
  g_assert_cmphex(ranking.untrained, ==, SP_BIT(SP_FORM_ATARU));
  g_assert_cmpint(ranking.count, ==, 7);
  for (int i = 0; i < ranking.count; i++)
    g_assert_cmpint(report->forms[ranking.order[i]].active, ==,
                    i < 3 ? ranking.order[i] : SP_FORM_NONE);
  for (int i = 1; i < 3; i++)
    g_assert_cmpfloat(report->forms[ranking.order[i - 1]].values[SP_FIGURE_DAMAGE_PER_TURN], >,
                      report->forms[ranking.order[i]].values[SP_FIGURE_DAMAGE_PER_TURN]);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/plan/forms/a-condition-that-adds-nothing-is-not-told",
                  test_a_condition_that_adds_nothing_is_not_told);
  g_test_add_func("/plan/forms/the-rank-is-the-one-in-effect", test_the_rank_is_the_one_in_effect);
  g_test_add_func("/plan/forms/ranking", test_ranking);
  return g_test_run();
}
