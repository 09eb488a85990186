/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/outfit/sp-optimizer.h"
#include "optimize/skills/sp-schedule.h"
#include "plan/sp-presets.h"
#include "rules/sp-report.h"
#include "sp-bench.h"
#include "support/sp-test-builds.h"

/* Each line is one run for every preset. */

enum {
  STASH_SIZE = 40,
  ENCHANTMENT = 3,
  MEMORY_TARGET_MB = 200,
};

#define ARMOR_ONLY                                                                                 \
  (SP_BIT(SP_SLOT_WEAPON) | SP_BIT(SP_SLOT_OFFHAND) | SP_BIT(SP_SLOT_LEFT_RING) |                  \
   SP_BIT(SP_SLOT_RIGHT_RING) | SP_BIT(SP_SLOT_AMULET) | SP_BIT(SP_SLOT_EYEWEAR))
#define ONE_WEAPON SP_BIT(SP_SLOT_OFFHAND)

typedef struct {
  const char *name;
  guint stash_size;
  SpOptimizerOptions options;
  double target;
  /* Whether the pack leaves so little to spare that the outfit decides the load. */
  bool is_laden;
} Scenario;

static const Scenario scenarios[] = {
    {"40-item stash, armor", STASH_SIZE, {.locked = ARMOR_ONLY, .style_locked = true}, 200 * SP_MS},
    {"40-item stash, every slot and style", STASH_SIZE, {0}, 200 * SP_MS},
    {"40-item stash, all that and load", STASH_SIZE, {0}, 200 * SP_MS, true},
    {"catalogue, armor",
     0,
     {.source = SP_GEAR_SOURCE_CATALOGUE, .locked = ARMOR_ONLY, .style_locked = true},
     2},
    {"catalogue, all but the off hand",
     0,
     {.source = SP_GEAR_SOURCE_CATALOGUE, .locked = ONE_WEAPON, .style_locked = true},
     2},
    {"catalogue, all that and requirements",
     0,
     {
         .source = SP_GEAR_SOURCE_CATALOGUE,
         .locked = ONE_WEAPON,
         .style_locked = true,
         .required_ac = {true, -25},
         .required = {{SP_BIT(SP_PROPERTY_MAGIC_RESISTANCE) | SP_BIT(SP_PROPERTY_REFLECTION)}},
     },
     5},
    {"400-item stash, armor", 10 * STASH_SIZE, {.locked = ARMOR_ONLY, .style_locked = true}, 5},
};

static const Scenario for_winning = {"40-item stash, every slot and style", STASH_SIZE, {0}, 3};

/* Of every 40, 6 weapons, 5 rings, 3 amulets or eyewear and the rest armor, from the whole
 * catalogue, artifacts included. */
static void
fill_stash(SpBuildFile *file, guint size, guint seed)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);

  g_array_set_size(file->stash, 0);
  for (guint i = 0; i < size; i++) {
    const guint place = i % STASH_SIZE;
    const SpItemClass item_class = place < 6    ? SP_ITEM_CLASS_WEAPON
                                   : place < 11 ? SP_ITEM_CLASS_RING
                                   : place < 14 ? SP_ITEM_CLASS_ACCESSORY
                                                : SP_ITEM_CLASS_ARMOR;
    SpItem item = sp_test_random_item(rand, item_class);

    /* What does not fit would be no work. */
    item.size = file->build.character.role->size;
    g_array_append_val(file->stash, item);
  }
}

static void
measure_optimizer(const Scenario *scenario, SpGoal goal)
{
  g_autoptr(SpTimings) timings = sp_timings_new();
  SpOptimizerOptions options = scenario->options;
  guint n_unproven = 0;

  options.goal = goal;
  options.enchantment = ENCHANTMENT;
  options.seconds = SP_OPTIMIZER_USUAL_SECONDS;
  for (guint i = 0; i < sp_presets_count(); i++) {
    g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_get(i));
    g_autoptr(GArray) outfits = NULL;
    SpBody body;

    fill_stash(file, scenario->stash_size, i);
    sp_rules_body(&file->build, options.rules, &body);
    if (scenario->is_laden)
      file->build.character.pack =
          (SpOverride){true, MAX(0, body.load.capacity - body.load.gear_weight)};
    sp_timings_start(timings);
    outfits = sp_optimizer_run(file, &options, NULL, NULL);
    sp_timings_stop(timings);
    n_unproven += outfits->len == 0 || !g_array_index(outfits, SpOutfit, 0).is_proven;
  }

  g_autofree char *name =
      g_strdup_printf("%s, %s", scenario->name, sp_enum_id(sp_goal_get_type(), goal));

  sp_timings_print(timings, name, (SpTimeTargets){.worst = scenario->target});
  if (goal != SP_GOAL_WIN && n_unproven > 0)
    sp_bench_print_figure("  of those, unproven", n_unproven, "runs", SP_NO_TARGET);
}

static void
measure_skill_plan(void)
{
  g_autoptr(SpTimings) skills = sp_timings_new();

  for (guint i = 0; i < sp_presets_count(); i++) {
    g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_get(i));

    sp_timings_start(skills);
    g_array_unref(sp_advances_rank(&file->build, SP_RULES_GAME, SP_GOAL_MOST_DAMAGE));
    sp_schedule_free(sp_schedule_new(&file->build, SP_RULES_GAME));
    sp_timings_stop(skills);
  }
  sp_timings_print(skills, "next advances and schedule", (SpTimeTargets){0});
}

int
main(void)
{
  for (gsize i = 0; i < G_N_ELEMENTS(scenarios); i++) {
    measure_optimizer(&scenarios[i], SP_GOAL_MOST_DAMAGE);
    measure_optimizer(&scenarios[i], SP_GOAL_LEAST_TOTAL_TAKEN);
  }
  measure_optimizer(&for_winning, SP_GOAL_WIN);
  measure_skill_plan();
  sp_bench_print_figure("peak memory of all these", sp_bench_peak_mb(), "MB", MEMORY_TARGET_MB);
  return 0;
}
