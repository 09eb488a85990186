/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-test-plan.h"
#include "plan/sp-weapon-table.h"

static GArray *
make_table(const SpBuild *build, SpReportOptions options, int enchantment)
{
  return sp_weapon_table_new(build, options, (SpGearChoice){SP_GEAR_SCOPE_ALL, enchantment}, false,
                             NULL);
}

static const SpWeaponRow *
find_weapon(const GArray *table, const char *id)
{
  const SpWeaponRow *rows = &g_array_index(table, SpWeaponRow, 0);

  for (const SpWeaponRow *row = rows; row < rows + table->len; row++) {
    if (g_str_equal(row->item.type->id, id))
      return row;
  }
  return NULL;
}

static void
test_every_weapon(void)
{
  SpBuild build = sp_test_duelist("'armor': {'shield': {'item': 'buckler'}}");
  g_autoptr(GArray) table = make_table(&build, SP_TEST_GAME, 2);
  const SpWeaponRow *dagger = find_weapon(table, "dagger");

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_WEAPONS); i++)
    g_assert_nonnull(find_weapon(table, sp_catalogue_id(SP_CATALOGUE_WEAPONS, i)));
  g_assert_nonnull(find_weapon(table, "excalibur"));
  g_assert_null(find_weapon(table, "platinum-dragon-plate"));

  g_assert_cmpint(dagger->item.enchantment, ==, 2);
  g_assert_cmpint(dagger->skill, ==, sp_test_skill("dagger"));
  g_assert_cmpstr(dagger->dice, ==, "1d3");
  g_assert_true(SP_HAS(dagger->traits, SP_TRAIT_QUICK));
  g_assert_null(dagger->problem);
  g_assert_false(dagger->takes_other_hand);
  g_assert_null(find_weapon(table, "two-handed-sword")->problem);
  g_assert_true(find_weapon(table, "two-handed-sword")->takes_other_hand);
  g_assert_cmpint(find_weapon(table, "lightsaber")->rank, ==, SP_RANK_EXPERT);
}

static void
test_effects_left_out_are_named(void)
{
  const SpBuild build = sp_test_duelist("");
  g_autoptr(GArray) table =
      make_table(&build, (SpReportOptions){SP_RULES_GAME, SP_RANK_UNSTATED}, 0);

  for (guint i = 0; i < table->len; i++) {
    const SpWeaponRow *row = &g_array_index(table, SpWeaponRow, i);

    if (g_strv_contains(row->item.type->unmodelled, "on-hit"))
      g_assert_nonnull(row->not_modelled[0]);
    if (row->item.type == sp_catalogue_find_artifact("excalibur"))
      g_assert_null(row->not_modelled[0]);
  }
}

static void
test_rows_equal_reports(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(11);

  for (int i = 0; i < 4; i++) {
    SpBuild build =
        i == 0 ? sp_test_duelist("'offhand': {'item': 'dagger'}") : sp_test_random_build(rand);
    SpReportOptions options = {SP_RULES_GAME, SP_RANK_UNSTATED};
    g_autoptr(GArray) table = make_table(&build, options, i);

    for (guint j = 0; j < table->len; j++) {
      const SpWeaponRow *row = &g_array_index(table, SpWeaponRow, j);
      g_autoptr(SpReport) report = NULL;
      SpBuild wielder = build;

      sp_weapon_row_apply(row, &wielder);
      report = sp_report_new(&wielder, options, NULL);
      sp_test_assert_same_figures(&row->figures, &report->forms[row->form]);
    }
  }
}

static void
test_style_only_where_it_pays(void)
{
  SpBuild build = sp_test_build("'character': {'role': 'barbarian', 'level': 14},"
                                "'skills': {'axe': 'expert'}");
  g_autoptr(GArray) table = make_table(&build, SP_TEST_GAME, 0);

  g_assert_cmpint(find_weapon(table, "battle-axe")->item.style, ==, SP_TRAIT_HEW);
  g_assert_cmpint(find_weapon(table, "dagger")->item.style, ==, SP_TRAIT_NONE);
}

static void
test_your_own_saber_is_at_its_best(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(
      "'character': {'level': 20, 'attributes': {'str': 18}}, 'form': 'djem-so', 'weapon': "
      "{'item': "
      "'double-lightsaber', 'enchantment': 5, 'buc': 'blessed', 'second_blade': true}, "
      "'target': {'monster': 'elder-brain'}");
  const SpReportOptions expert = {SP_RULES_GAME, SP_RANK_EXPERT};
  g_autoptr(SpReport) report = sp_report_new(&file->build, expert, NULL);
  g_autoptr(GArray) table = sp_weapon_table_new(
      &file->build, expert, (SpGearChoice){SP_GEAR_SCOPE_ALL, 4, NULL, file}, false, NULL);
  const SpWeaponRow *own = &g_array_index(table, SpWeaponRow, 0);
  g_autoptr(GArray) unowned = make_table(&file->build, expert, 5);

  g_assert_cmpint(own->ownership, ==, SP_OWNERSHIP_IN_USE);
  g_assert_true(sp_item_equal(&own->item, &file->build.gear[SP_SLOT_WEAPON]));
  sp_test_assert_same_figures(&own->figures, &report->forms[own->form]);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    g_assert_cmpfloat(own->figures.values[SP_FIGURE_DAMAGE_PER_TURN], >=,
                      report->forms[form].values[SP_FIGURE_DAMAGE_PER_TURN]);
  g_assert_true(find_weapon(unowned, "double-lightsaber")->item.second_blade);
}

static void
test_ranks_keep_within_the_caps(void)
{
  const SpBuild build = sp_test_build("'character': {'role': 'valkyrie', 'level': 14}");
  const SpRole *role = build.character.role;
  g_autoptr(GArray) skilled =
      make_table(&build, (SpReportOptions){SP_RULES_GAME, SP_RANK_SKILLED}, 0);
  g_autoptr(GArray) capped =
      sp_weapon_table_new(&build, SP_TEST_GAME, (SpGearChoice){SP_GEAR_SCOPE_ALL}, true, NULL);

  for (guint i = 0; i < skilled->len; i++) {
    const SpWeaponRow *row = &g_array_index(skilled, SpWeaponRow, i);
    const SpWeaponRow *at_cap = &g_array_index(capped, SpWeaponRow, i);

    if (row->skill == SP_SKILL_NONE)
      continue;
    g_assert_cmpint(row->rank, ==, MIN(role->skill_caps[row->skill], SP_RANK_SKILLED));
    g_assert_cmpint(at_cap->rank, ==, role->skill_caps[at_cap->skill]);
  }
}

static void
test_ordinary_weapons(void)
{
  const SpBuild build = sp_test_duelist("");
  g_autoptr(GArray) table = sp_weapon_table_new(
      &build, SP_TEST_GAME, (SpGearChoice){SP_GEAR_SCOPE_ORDINARY}, false, NULL);

  g_assert_nonnull(find_weapon(table, "long-sword"));
  g_assert_null(find_weapon(table, "excalibur"));
  g_assert_null(find_weapon(table, "lightsaber"));
  g_assert_null(find_weapon(table, "vibroblade"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/plan/weapon-table/every-weapon", test_every_weapon);
  g_test_add_func("/plan/weapon-table/rows-equal-reports", test_rows_equal_reports);
  g_test_add_func("/plan/weapon-table/style-only-where-it-pays", test_style_only_where_it_pays);
  g_test_add_func("/plan/weapon-table/effects-left-out-are-named", test_effects_left_out_are_named);
  g_test_add_func("/plan/weapon-table/your-own-saber-is-at-its-best",
                  test_your_own_saber_is_at_its_best);
  g_test_add_func("/plan/weapon-table/ranks-keep-within-the-caps", test_ranks_keep_within_the_caps);
  g_test_add_func("/plan/weapon-table/ordinary-weapons", test_ordinary_weapons);
  return g_test_run();
}
