/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build-writer.h"
#include "plan/sp-armor-matrix.h"
#include "sp-bench.h"
#include "support/sp-test-builds.h"

/* Searches seeded extreme builds for the one that takes longest. Given a number, it tries that many
 * and prints the worst as a build file. */

enum {
  USUAL_COUNT = 300,
  /* One build in this many also gets an armor matrix. */
  MATRIX_EVERY = 10,
};

int
main(int argc, char **argv)
{
  const guint count = argc > 1 ? (guint)g_ascii_strtoull(argv[1], NULL, 10) : USUAL_COUNT;
  g_autoptr(SpTimings) reports = sp_timings_new();
  g_autoptr(SpTimings) quick = sp_timings_new();
  g_autoptr(SpTimings) matrices = sp_timings_new();
  g_autoptr(SpBuildFile) worst = sp_test_file("");
  double longest = 0;

  for (guint seed = 0; seed < MAX(1, count); seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    const SpBuild build = sp_test_extreme_build(rand);
    SpReportOptions options = {.forms_at = SP_RANK_UNSTATED};

    sp_timings_start(quick);
    sp_report_unref(sp_report_new(&build, options, NULL));
    sp_timings_stop(quick);
    if (seed % MATRIX_EVERY == 0) {
      sp_timings_start(matrices);
      g_array_unref(sp_armor_matrix_new(&build, options, (SpGearChoice){0}, NULL));
      sp_timings_stop(matrices);
    }
    options.fights = true;
    sp_timings_start(reports);
    sp_report_unref(sp_report_new(&build, options, NULL));
    sp_timings_stop(reports);
    if (sp_timings_percentile(reports, 100) > longest) {
      longest = sp_timings_percentile(reports, 100);
      worst->build = build;
    }
  }
  sp_timings_print(quick, "extreme builds, first report", (SpTimeTargets){.worst = 100 * SP_MS});
  sp_timings_print(reports, "extreme builds, with fights", (SpTimeTargets){.worst = 1});
  sp_timings_print(matrices, "extreme builds, armor matrix", (SpTimeTargets){.worst = 5});
  sp_bench_print_figure("extreme builds, peak memory", sp_bench_peak_mb(), "MB", 128);
  if (argc > 1) {
    g_autofree char *text = sp_build_write(worst);

    g_print("%s\n", text);
  }
  return 0;
}
