/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-item-fit.h"
#include "plan/sp-ranged-table.h"
#include "rules/explain/sp-shooting-terms.h"
#include "sp-bench.h"
#include "support/sp-test-builds.h"

enum {
  /* Each case is timed over this many runs, since one is too short for the clock. */
  REPEATS = 20,
  N_EXTREMES = 60,
};

static void
time_means(void)
{
  g_autoptr(GArray) cases = sp_test_cases("ranged");
  g_autoptr(SpTimings) timings = sp_timings_new();

  for (guint i = 0; i < cases->len; i++) {
    const SpBuild *build = &g_array_index(cases, SpTestCase, i).build;
    g_autoptr(SpTimings) one = sp_timings_new();

    if (!sp_rules_shooting(build, SP_RULES_GAME).fires)
      continue;
    sp_timings_start(one);
    for (int run = 0; run < REPEATS; run++)
      sp_rules_shooting(build, SP_RULES_GAME);
    sp_timings_stop(one);
    sp_timings_add(timings, sp_timings_percentile(one, 50) / REPEATS);
  }
  sp_timings_print(timings, "a fire command, means only", (SpTimeTargets){.median = 20 * SP_US});
}

/* A huge automatic gun with few or with all of the added properties that it can have. */
static SpItem
costly_gun(GRand *rand)
{
  static const char *const ids[] = {"arm-blaster", "heavy-machine-gun", "bfg", "sniper-rifle"};
  const SpKey *key = sp_key_find("item.properties");
  const double share = g_rand_boolean(rand) ? 0.03 : 1;
  SpItem gun =
      sp_item_of(sp_catalogue_find_item(ids[g_rand_int_range(rand, 0, G_N_ELEMENTS(ids))]));

  gun.mode = SP_FIRE_MODE_AUTO;
  gun.size = SP_SIZE_GIGANTIC;
  gun.enchantment = SP_ENCHANTMENT_MAX;
  for (int i = 0; i < (int)sp_catalogue_count(key->table); i++)
    sp_id_set_put(&gun.properties, i, g_rand_double(rand) < share);
  sp_item_drop_misfits(&gun);
  return gun;
}

/* Two guns to fire, and a third beside a costly melee weapon. */
static SpBuild
extreme_gunner(GRand *rand)
{
  SpBuild build = sp_test_extreme_build(rand);

  SP_FOR_SLOTS (slot, SP_SLOTS_RANGED_HANDS | SP_BIT(SP_SLOT_OFFHAND))
    build.gear[slot] = costly_gun(rand);
  build.gear[SP_SLOT_AMMO] =
      sp_item_of(sp_catalogue_find_item(g_rand_boolean(rand) ? "rocket" : "bullet"));
  build.gear[SP_SLOT_AMMO].properties = build.gear[SP_SLOT_OFFHAND].properties;
  build.situation.distance = SP_DISTANCE_MAX;
  return build;
}

static void
time_extremes(void)
{
  g_autoptr(SpTimings) quick = sp_timings_new();
  g_autoptr(SpTimings) full = sp_timings_new();
  g_autoptr(SpTimings) terms = sp_timings_new();

  for (guint seed = 0; seed < N_EXTREMES; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    const SpBuild build = extreme_gunner(rand);

    for (int fights = 0; fights <= 1; fights++) {
      sp_timings_start(fights ? full : quick);
      sp_report_unref(
          sp_report_new(&build, (SpReportOptions){SP_RULES_GAME, SP_RANK_UNSTATED, fights}, NULL));
      sp_timings_stop(fights ? full : quick);
    }
    sp_timings_start(terms);
    g_autoptr(SpShootingTerms) explained = sp_shooting_terms_new(&build, SP_RULES_GAME);
    sp_timings_stop(terms);
  }
  sp_timings_print(quick, "extreme guns, first report", (SpTimeTargets){.worst = 100 * SP_MS});
  sp_timings_print(terms, "extreme guns, breakdown", (SpTimeTargets){.worst = 100 * SP_MS});
  sp_timings_print(full, "extreme guns, with fights", (SpTimeTargets){.worst = 1});
  sp_bench_print_figure("extreme guns, peak memory", sp_bench_peak_mb(), "MB", 128);
}

static void
time_table(void)
{
  const SpBuild build =
      sp_test_build("'character': {'level': 14}, 'ranged': {'weapon': {'item': 'pistol'}}");
  g_autoptr(SpTimings) timings = sp_timings_new();

  for (int run = 0; run < REPEATS; run++) {
    sp_timings_start(timings);
    g_array_unref(sp_ranged_table_new(&build, (SpReportOptions){SP_RULES_GAME, SP_RANK_UNSTATED},
                                      (SpGearChoice){SP_GEAR_SCOPE_ALL}, false, NULL));
    sp_timings_stop(timings);
  }
  sp_timings_print(timings, "table of launchers and missiles", (SpTimeTargets){0});
}

int
main(void)
{
  time_means();
  time_table();
  time_extremes();
  return 0;
}
