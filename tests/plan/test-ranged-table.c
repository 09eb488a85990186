/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-distance-sweep.h"
#include "plan/sp-ranged-table.h"
#include "rules/gear/sp-loadout.h"
#include "support/sp-test-builds.h"

static const SpReportOptions AS_TRAINED = {.forms_at = SP_RANK_UNSTATED};

static GArray *
table_of(const SpBuildFile *file, SpGearScope scope)
{
  return sp_ranged_table_new(&file->build, AS_TRAINED, (SpGearChoice){scope, .owner = file}, false,
                             NULL);
}

static const SpRangedRow *
find_row(const GArray *table, const char *id)
{
  for (guint i = 0; i < table->len; i++)
    if (g_str_equal(sp_ranged_row_item(&g_array_index(table, SpRangedRow, i))->type->id, id))
      return &g_array_index(table, SpRangedRow, i);
  return NULL;
}

static void
test_every_launcher_is_at_its_best(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file("'character': {'level': 14}, 'target': {'monster': 'minotaur'}");
  g_autoptr(GArray) table = table_of(file, SP_GEAR_SCOPE_ALL);

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_RANGED); i++) {
    const SpItemType *type = sp_catalogue_item(SP_CATALOGUE_RANGED, i);
    const bool is_listed =
        type->ranged.kind == SP_RANGED_KIND_LAUNCHER || type->tags[SP_TAG_THROWABLE];

    if (is_listed != (find_row(table, type->id) != NULL))
      g_test_fail_printf("%s is %s", type->id, is_listed ? "missing" : "listed");
  }
  g_assert_cmpint(sp_launcher_mode(&find_row(table, "arm-blaster")->launcher), ==,
                  SP_FIRE_MODE_AUTO);
  g_assert_true(sp_shooting_kills_outright(&find_row(table, "raygun")->shooting));
  g_assert_cmpstr(find_row(table, "longbow-of-diana")->ammo.type->id, ==, "arrow");
  g_assert_true(find_row(table, "dagger")->shooting.is_thrown);
}

static void
test_your_launcher_tries_other_ammunition(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(
      "'character': {'level': 14}, 'target': {'monster': 'vampire'}, 'situation': {'distance': 9}, "
      "'ranged': {'weapon': {'item': 'pistol'}, 'ammo': {'item': 'bullet'}}");
  g_autoptr(GArray) table = table_of(file, SP_GEAR_SCOPE_ORDINARY);

  g_assert_cmpint(find_row(table, "pistol")->ownership, ==, SP_OWNERSHIP_IN_USE);
  g_assert_cmpfloat(find_row(table, "silver-bullet")->worth, >, find_row(table, "pistol")->worth);
  g_assert_nonnull(strstr(find_row(table, "shotgun")->problem, "reaches only 3"));
  g_assert_null(find_row(table, "pistol")->problem);
  g_assert_null(find_row(table, "raygun"));
}

static void
test_each_row_gives_its_figure(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(14);

  for (int round = 0; round < 20; round++) {
    g_autoptr(SpBuildFile) file = sp_test_random_file(rand, 8);
    g_autoptr(GArray) table = table_of(file, SP_GEAR_SCOPE_ORDINARY);

    g_assert_cmpuint(table->len, >, 10);
    for (guint i = 0; i < table->len; i++) {
      const SpRangedRow *row = &g_array_index(table, SpRangedRow, i);
      SpBuild build = file->build;

      sp_ranged_row_apply(row, &build);

      const SpShooting shooting = sp_rules_shooting(&build, SP_RULES_GAME);

      g_assert_cmpfloat(sp_shooting_worth(&shooting, sp_target_hp(&build.target)), ==, row->worth);
    }
  }
}

static void
test_damage_ends_with_the_range(void)
{
  const SpBuild build = sp_test_build("'ranged': {'weapon': {'item': 'hand-blaster'}}");
  const SpDistanceSweep sweep = sp_distance_sweep(&build, SP_RULES_GAME);

  g_assert_cmpfloat(sweep.worth[1], >=, sweep.worth[8]);
  /* A bolt that misses bursts at the end of its range of 10, which hurts from one square off. */
  g_assert_cmpfloat(sweep.worth[9], >, sweep.worth[8]);
  g_assert_cmpfloat(sweep.worth[11], >, 0);
  g_assert_cmpfloat(sweep.worth[12], ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/ranged-table/every-launcher-is-at-its-best",
                  test_every_launcher_is_at_its_best);
  g_test_add_func("/ranged-table/your-launcher-tries-other-ammunition",
                  test_your_launcher_tries_other_ammunition);
  g_test_add_func("/ranged-table/each-row-gives-its-figure", test_each_row_gives_its_figure);
  g_test_add_func("/ranged-table/damage-ends-with-the-range", test_damage_ends_with_the_range);
  return g_test_run();
}
