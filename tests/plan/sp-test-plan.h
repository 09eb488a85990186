/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"
#include "support/sp-test-builds.h"

#define SP_TEST_GAME ((SpReportOptions){SP_RULES_GAME, SP_RANK_UNSTATED})

/* An Anachrononaut with a lightsaber and every form at Expert, who has selected Makashi. @members
 * adds to that, as for sp_test_build(). */
static inline SpBuild
sp_test_duelist(const char *members)
{
  g_autofree char *all = g_strconcat(
      "'character': {'level': 14, 'attributes': {'str': 16, 'dex': 18}}, 'form': 'makashi',"
      "'weapon': {'item': 'lightsaber'}, 'target': {'monster': 'master-mind-flayer'}",
      *members ? "," : "", members, NULL);
  SpBuild build = sp_test_build(all);

  build.skills[SP_SKILL_SABER] = SP_RANK_EXPERT;
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    build.skills[SP_FORM_SKILL(form)] = SP_RANK_EXPERT;
  return build;
}

/* Either rule set, with the skills as trained or taken at some rank. */
static inline SpReportOptions
sp_test_random_options(GRand *rand)
{
  bool as_trained = g_rand_boolean(rand);

  return (SpReportOptions){
      g_rand_boolean(rand) ? SP_RULES_GAME : SP_RULES_WIKI,
      as_trained ? SP_RANK_UNSTATED : g_rand_int_range(rand, SP_RANK_BASIC, SP_RANK_EXPERT + 1),
  };
}

static inline void
sp_test_assert_same_figures(const SpFigures *figures, const SpFigures *expected)
{
  g_assert_cmpint(figures->active, ==, expected->active);
  g_assert_cmpmem(figures->dr, sizeof figures->dr, expected->dr, sizeof expected->dr);
  for (SpFigure figure = 0; figure < SP_N_FIGURES; figure++) {
    if (figures->values[figure] != expected->values[figure])
      g_assert_cmpfloat_with_epsilon(figures->values[figure], expected->values[figure], 1e-6);
  }
}
