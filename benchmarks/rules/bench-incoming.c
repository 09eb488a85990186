/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-dangers.h"
#include "rules/monster/sp-round-cache.h"
#include "rules/sp-report.h"
#include "sp-bench.h"
#include "support/sp-test-builds.h"

#include <time.h>

/* Times what the target does to you, for each kind of caller, by the CPU that it uses. */

enum {
  REPEATS = 50,
};

static double
cpu_seconds(void)
{
  return (double)clock() / CLOCKS_PER_SEC;
}

static void
time_suits(SpTimings *timings, const SpBuild *build)
{
  g_autoptr(SpRoundCache) cache = sp_round_cache_new(build->target.monster);
  SpHero hero;

  sp_hero_init(&hero, build, SP_RULES_GAME);

  const SpFormStatus status = sp_form_status(&hero, build->form);
  const SpProtection protection = sp_protection(&hero, &status, NULL);
  SpRound *round = sp_round_cache_get(cache, &hero, &status, &protection);
  SpCombatant you = sp_protection_combatant(&build->character, &protection);
  const double start = cpu_seconds();

  for (int i = 0; i < REPEATS; i++) {
    you.ac += i % 2 ? 1 : -1;
    you.dr[i % SP_N_BODY_PARTS] ^= 1;
    sp_round_means(round, &you);
  }
  sp_timings_add(timings, (cpu_seconds() - start) / REPEATS);
}

static void
time_means(SpTimings *timings, const SpBuild *build)
{
  const double start = cpu_seconds();
  SpFigures figures;

  for (int i = 0; i < REPEATS; i++)
    sp_rules_means(build, SP_RULES_GAME, build->form, &figures);
  sp_timings_add(timings, (cpu_seconds() - start) / REPEATS);
}

static void
time_cases(const char *name)
{
  g_autoptr(GArray) cases = sp_test_cases(name);
  g_autoptr(SpTimings) means = sp_timings_new();
  g_autoptr(SpTimings) suits = sp_timings_new();
  g_autoptr(SpTimings) words = sp_timings_new();

  for (guint i = 0; i < cases->len; i++) {
    const SpBuild *build = &g_array_index(cases, SpTestCase, i).build;

    /* The first call reads the records. */
    sp_dangers_free(sp_dangers_new(build, SP_RULES_GAME, NULL));
    time_means(means, build);
    time_suits(suits, build);

    const double start = cpu_seconds();

    sp_dangers_free(sp_dangers_new(build, SP_RULES_GAME, NULL));
    sp_timings_add(words, cpu_seconds() - start);
  }
  g_print("cases/%s\n", name);
  sp_timings_print(means, "  means of one form", (SpTimeTargets){.median = 20 * SP_US});
  sp_timings_print(suits, "  a round against one more suit", (SpTimeTargets){.p99 = 20 * SP_US});
  sp_timings_print(words, "  the target in words", (SpTimeTargets){.p99 = 4 * SP_MS});
}

int
main(void)
{
  time_cases("incoming");
  time_cases("casters");
  return 0;
}
