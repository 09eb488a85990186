/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-explanation.h"
#include "rules/sp-report.h"
#include "sp-bench.h"
#include "support/sp-test-builds.h"

enum {
  /* Each build is timed this often, and its middle time counts. */
  REPEATS = 3,
};

typedef void (*Work)(const SpBuild *build, SpRuleSet rules);

static guint sampled;

static void
full_report(const SpBuild *build, SpRuleSet rules)
{
  g_autoptr(SpReport) report =
      sp_report_new(build, (SpReportOptions){rules, SP_RANK_UNSTATED, true}, NULL);

  sampled += SP_HAS(report->forms[build->form].approximate, SP_FIGURE_ATTACKS_TO_KILL);
}

static void
one_form(const SpBuild *build, SpRuleSet rules)
{
  SpFigures figures;

  sp_rules_means(build, rules, build->form, &figures);
}

static void
breakdown(const SpBuild *build, SpRuleSet rules)
{
  sp_explanation_free(sp_explanation_new(build, rules, build->form));
}

static double
time_once(Work work, const SpBuild *build, SpRuleSet rules)
{
  g_autoptr(SpTimings) timings = sp_timings_new();

  for (int i = 0; i < REPEATS; i++) {
    sp_timings_start(timings);
    work(build, rules);
    sp_timings_stop(timings);
  }
  return sp_timings_percentile(timings, 50);
}

static void
time_cases(const char *name, Work work, SpTimeTargets targets)
{
  g_autoptr(SpTimings) timings = sp_timings_new();

  for (const char *const *file = sp_test_case_files; *file; file++) {
    g_autoptr(GArray) cases = sp_test_cases(*file);

    for (guint i = 0; i < cases->len; i++) {
      const SpTestCase *one = &g_array_index(cases, SpTestCase, i);

      sp_timings_add(timings,
                     time_once(work, &one->build, one->wiki ? SP_RULES_WIKI : SP_RULES_GAME));
    }
  }
  sp_timings_print(timings, name, targets);
}

static void
time_longer_fights(void)
{
  g_autoptr(GArray) cases = sp_test_cases("fights");
  g_autoptr(SpTimings) ratios = sp_timings_new();

  for (guint i = 0; i < cases->len; i++) {
    SpBuild build = g_array_index(cases, SpTestCase, i).build;
    const double usual = time_once(full_report, &build, SP_RULES_GAME);

    build.target.hp.value *= 10;
    sp_timings_add(ratios, time_once(full_report, &build, SP_RULES_GAME) / usual);
  }
  sp_bench_print_figure("ten times the hit points, median cost", sp_timings_percentile(ratios, 50),
                        "times", 10);
  sp_bench_print_figure("ten times the hit points, worst cost", sp_timings_percentile(ratios, 100),
                        "times", SP_NO_TARGET);
}

int
main(void)
{
  time_cases("eight forms with fights", full_report,
             (SpTimeTargets){.median = 1 * SP_MS, .p99 = 20 * SP_MS});
  sp_bench_print_figure("cases whose fight is sampled", (double)sampled / REPEATS, "cases",
                        SP_NO_TARGET);
  time_cases("one form, means only", one_form, (SpTimeTargets){.median = 20 * SP_US});
  time_cases("one form's breakdown", breakdown, (SpTimeTargets){0});
  time_longer_fights();
  return 0;
}
