/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-optimizer.h"
#include "optimize/skills/sp-schedule.h"
#include "plan/sp-presets.h"
#include "plan/sp-quest-table.h"
#include "sp-bench.h"
#include "support/sp-test-builds.h"

/* Each line is one run for every preset. */

enum {
  STASH_SIZE = 40,
  ENCHANTMENT = 3,
  MEMORY_TARGET_MB = 200,
};

#define ARMOR_ONLY (SP_BIT(SP_SLOT_WEAPON) | SP_BIT(SP_SLOT_LEFT_RING) | SP_BIT(SP_SLOT_RIGHT_RING))

typedef struct {
  const char *name;
  guint stash_size;
  SpOptimizerOptions options;
  double target;
} Scenario;

static const Scenario scenarios[] = {
    {"40-item stash, armor", STASH_SIZE, {.locked = ARMOR_ONLY}, 100 * SP_MS},
    {"40-item stash, weapon and rings too", STASH_SIZE, {0}, 100 * SP_MS},
    {"catalogue, armor", 0, {.source = SP_GEAR_SOURCE_CATALOGUE, .locked = ARMOR_ONLY}, 2},
    {"catalogue, weapon and rings too", 0, {.source = SP_GEAR_SOURCE_CATALOGUE}, 2},
    {"catalogue, all that and requirements",
     0,
     {
         .source = SP_GEAR_SOURCE_CATALOGUE,
         .required_ac = {true, -25},
         .required = {{SP_BIT(SP_PROPERTY_MAGIC_RESISTANCE) | SP_BIT(SP_PROPERTY_REFLECTION)}},
     },
     2},
    {"400-item stash, armor", 10 * STASH_SIZE, {.locked = ARMOR_ONLY}, SP_NO_TARGET},
};

/* Six pieces of armor to each weapon and ring, from the whole catalogue, artifacts included. */
static void
fill_stash(SpBuildFile *file, guint size, guint seed)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);

  g_array_set_size(file->stash, 0);
  for (guint i = 0; i < size; i++) {
    SpItemClass item_class = i % 8 == 0   ? SP_ITEM_CLASS_WEAPON
                             : i % 8 == 1 ? SP_ITEM_CLASS_RING
                                          : SP_ITEM_CLASS_ARMOR;
    SpItem item = sp_test_random_item(rand, item_class);

    g_array_append_val(file->stash, item);
  }
}

static void
measure_optimizer(const Scenario *scenario, SpGoal goal)
{
  g_autoptr(SpTimings) timings = sp_timings_new();
  g_autofree char *name = g_strdup_printf(
      "%s, %s", scenario->name, goal == SP_GOAL_MOST_DAMAGE ? "most damage" : "least taken");
  SpOptimizerOptions options = scenario->options;

  options.goal = goal;
  options.enchantment = ENCHANTMENT;
  for (guint i = 0; i < sp_presets_count(); i++) {
    g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_get(i));
    g_autoptr(GArray) outfits = NULL;

    fill_stash(file, scenario->stash_size, i);
    sp_timings_start(timings);
    outfits = sp_optimizer_run(file, &options, NULL, NULL);
    sp_timings_stop(timings);
    g_assert_cmpuint(outfits->len, >, 0);
  }
  sp_timings_print(timings, name, (SpTimeTargets){.worst = scenario->target});
}

static void
measure_skill_plan(void)
{
  g_autoptr(SpTimings) skills = sp_timings_new();
  g_autoptr(SpTimings) quest = sp_timings_new();

  for (guint i = 0; i < sp_presets_count(); i++) {
    g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_get(i));

    sp_timings_start(skills);
    g_array_unref(sp_advances_rank(&file->build, SP_RULES_GAME, SP_GOAL_MOST_DAMAGE));
    sp_schedule_free(sp_schedule_new(&file->build, SP_RULES_GAME));
    sp_timings_stop(skills);

    sp_timings_start(quest);
    g_array_unref(sp_quest_table_new(&file->build, SP_RULES_GAME, SP_GOAL_MOST_DAMAGE));
    sp_timings_stop(quest);
  }
  sp_timings_print(skills, "next advances and schedule", (SpTimeTargets){0});
  sp_timings_print(quest, "quest table", (SpTimeTargets){0});
}

int
main(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(scenarios); i++) {
    measure_optimizer(&scenarios[i], SP_GOAL_MOST_DAMAGE);
    measure_optimizer(&scenarios[i], SP_GOAL_LEAST_TAKEN);
  }
  measure_skill_plan();
  sp_bench_print_figure("peak memory of all these", sp_bench_peak_mb(), "MB", MEMORY_TARGET_MB);
  return 0;
}
