/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-build-writer.h"
#include "rules/character/sp-hero.h"
#include "rules/duel/sp-duel.h"
#include "sp-bench.h"
#include "support/sp-test-builds.h"

#include <time.h>

/* Times duels by the CPU that all threads use. Given a number, it searches that many extreme builds
 * instead, and prints the worst as a build file. */

enum {
  USUAL_EXTREMES = 60,
};

typedef struct {
  SpTimings *cpu;
  SpTimings *wall;
  /* The builds for which some form played fewer fights than were asked for, and the fewest. */
  int n_cut;
  int fewest;
} Run;

static Run
run_start(void)
{
  return (Run){sp_timings_new(), sp_timings_new(), 0, G_MAXINT};
}

static double
time_duels(Run *run, const SpBuild *build, int fights)
{
  const clock_t start = clock();
  int fewest = fights;

  sp_timings_start(run->wall);

  g_autofree SpDuels *duels = sp_duels_new(build, SP_RULES_GAME, (SpDuelOptions){fights}, NULL);
  const double cpu = (double)(clock() - start) / CLOCKS_PER_SEC;

  sp_timings_stop(run->wall);
  sp_timings_add(run->cpu, cpu);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    fewest = MIN(fewest, duels->shown[form].fights);
  run->n_cut += fewest < fights;
  run->fewest = MIN(run->fewest, fewest);
  return cpu;
}

static void
run_finish(Run *run, const char *name, SpTimeTargets targets)
{
  g_autofree char *cpu = g_strconcat(name, ", CPU", NULL);
  g_autofree char *wall = g_strconcat(name, ", on the clock", NULL);

  sp_timings_print(run->cpu, cpu, targets);
  sp_timings_print(run->wall, wall, targets);
  sp_bench_print_figure("  with fewer fights", run->n_cut, "builds", SP_NO_TARGET);
  sp_bench_print_figure("  the fewest", run->fewest, "fights", SP_NO_TARGET);
  sp_timings_free(run->cpu);
  sp_timings_free(run->wall);
}

/* With @forms_at stated, no two forms of a build that can learn them fight alike. */
static void
time_cases(const char *name, const char *file, SpRank forms_at, int fights, SpTimeTargets targets)
{
  g_autoptr(GArray) cases = sp_test_cases(file);
  Run run = run_start();

  for (guint i = 0; i < cases->len; i++) {
    SpBuild build = g_array_index(cases, SpTestCase, i).build;

    sp_rules_train_forms(&build, SP_RULES_GAME, forms_at);
    time_duels(&run, &build, fights);
  }
  run_finish(&run, name, targets);
}

static void
time_extremes(guint count, SpBuild *worst)
{
  Run run = run_start();
  Run quick = run_start();
  double longest = -1;

  for (guint seed = 0; seed < count; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    SpBuild build = sp_test_extreme_build(rand);

    build.character.hp = (SpOverride){true, sp_key_find("character.hp")->max};
    build.situation.adjacent = SP_ADJACENT_MAX;
    time_duels(&quick, &build, SP_DUEL_QUICK_FIGHTS);

    const double cpu = time_duels(&run, &build, SP_DUEL_FIGHTS);

    if (cpu > longest)
      *worst = build;
    longest = MAX(longest, cpu);
  }
  run_finish(&quick, "extreme builds, first estimate", (SpTimeTargets){0});
  run_finish(&run, "extreme builds", (SpTimeTargets){.worst = 2});
  sp_bench_print_figure("peak memory", sp_bench_peak_mb(), "MB", 128);
}

int
main(int argc, char **argv)
{
  const SpTimeTargets full = {.median = 200 * SP_MS, .worst = 2};
  g_autoptr(SpBuildFile) worst = sp_test_file("");

  if (argc > 1) {
    g_autofree char *text = NULL;

    time_extremes(MAX(1, (guint)g_ascii_strtoull(argv[1], NULL, 10)), &worst->build);
    text = sp_build_write(worst);
    g_print("%s\n", text);
    return 0;
  }
  time_cases("duels", "duel", SP_RANK_UNSTATED, SP_DUEL_FIGHTS, full);
  time_cases("duels, forms at Expert", "duel", SP_RANK_EXPERT, SP_DUEL_FIGHTS, full);
  time_cases("duels with special attacks", "duel-specials", SP_RANK_UNSTATED, SP_DUEL_FIGHTS, full);
  time_cases("first estimate, forms at Expert", "duel", SP_RANK_EXPERT, SP_DUEL_QUICK_FIGHTS,
             (SpTimeTargets){.worst = 50 * SP_MS});
  time_extremes(USUAL_EXTREMES, &worst->build);
  return 0;
}
