/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-armor-matrix.h"
#include "plan/sp-test-plan.h"

static const SpArmorRow *
find_row(const GArray *matrix, const char *id)
{
  for (guint i = 0; i < matrix->len; i++) {
    if (g_str_equal(g_array_index(matrix, SpArmorRow, i).item.type->id, id))
      return &g_array_index(matrix, SpArmorRow, i);
  }
  return NULL;
}

static SpFormSet
find_blocked(const SpArmorRow *row)
{
  SpFormSet blocked = 0;

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    blocked |= row->obstacles[form] == SP_FORM_OBSTACLE_NONE ? 0 : SP_BIT(form);
  return blocked;
}

static void
test_every_suit(void)
{
  SpBuild build = sp_test_duelist("");
  g_autoptr(GArray) plain = sp_armor_matrix_new(&build, SP_TEST_GAME, (SpGearChoice){0}, NULL);
  g_autoptr(GArray) all =
      sp_armor_matrix_new(&build, SP_TEST_GAME, (SpGearChoice){SP_GEAR_SCOPE_ALL}, NULL);

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_ARMOR); i++) {
    const SpItemType *type = sp_catalogue_item(SP_CATALOGUE_ARMOR, i);

    g_assert_cmpint(find_row(plain, type->id) != NULL, ==, type->slot == SP_SLOT_BODY);
  }
  g_assert_null(find_row(plain, "platinum-dragon-plate"));
  g_assert_nonnull(find_row(all, "platinum-dragon-plate"));
  g_assert_null(find_row(all, "excalibur"));
}

static void
test_weight_blocks_forms_and_dexterity(void)
{
  SpBuild build = sp_test_duelist("");
  g_autoptr(GArray) matrix = sp_armor_matrix_new(&build, SP_TEST_GAME, (SpGearChoice){0}, NULL);

  g_assert_cmphex(find_blocked(find_row(matrix, "leather-armor")), ==, 0);
  g_assert_cmphex(find_blocked(find_row(matrix, "ring-mail")), ==,
                  SP_BIT(SP_FORM_SHIEN) | SP_BIT(SP_FORM_DJEM_SO) | SP_BIT(SP_FORM_NIMAN) |
                      SP_BIT(SP_FORM_JUYO));
  g_assert_cmphex(find_blocked(find_row(matrix, "plate-mail")), ==,
                  SP_BIT(SP_N_FORMS) - 1 - SP_BIT(SP_FORM_SHII_CHO));
  g_assert_cmpint(find_row(matrix, "leather-armor")->agility, ==, 3);
  g_assert_cmpint(find_row(matrix, "ring-mail")->agility, ==, 1);
  g_assert_cmpint(find_row(matrix, "plate-mail")->agility, ==, 0);
}

static void
test_bone_frees_niman(void)
{
  SpBuild build = sp_test_duelist("");
  SpGearChoice choice = {SP_GEAR_SCOPE_ORDINARY, 4, sp_test_material("bone")};
  g_autoptr(GArray) matrix = sp_armor_matrix_new(&build, SP_TEST_GAME, choice, NULL);
  const SpArmorRow *row = find_row(matrix, "ring-mail");

  g_assert_cmpint(row->item.enchantment, ==, 4);
  g_assert_cmpint(row->obstacles[SP_FORM_NIMAN], ==, SP_FORM_OBSTACLE_NONE);
  g_assert_cmpint(row->forms[SP_FORM_NIMAN].active, ==, SP_FORM_NIMAN);
  g_assert_cmpint(row->obstacles[SP_FORM_JUYO], ==, SP_FORM_OBSTACLE_MEDIUM_ARMOR);
}

static void
test_cells_equal_reports(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);

  for (int i = 0; i < 6; i++) {
    SpBuild build = sp_test_random_build(rand);
    SpReportOptions options = sp_test_random_options(rand);
    SpGearChoice choice = {SP_GEAR_SCOPE_ALL, i - 2, i % 2 ? sp_catalogue_material(3 * i) : NULL};
    g_autoptr(GArray) matrix = sp_armor_matrix_new(&build, options, choice, NULL);

    for (guint j = 0; j < matrix->len; j++) {
      const SpArmorRow *row = &g_array_index(matrix, SpArmorRow, j);
      g_autoptr(SpReport) report = NULL;

      build.gear[SP_SLOT_BODY] = sp_item_of(row->item.type);
      build.gear[SP_SLOT_BODY].enchantment = choice.enchantment;
      build.gear[SP_SLOT_BODY].material = choice.material;
      report = sp_report_new(&build, options, NULL);
      for (SpForm form = 0; form < SP_N_FORMS; form++)
        sp_test_assert_same_figures(&row->forms[form], &report->forms[form]);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/plan/armor-matrix/every-suit", test_every_suit);
  g_test_add_func("/plan/armor-matrix/weight-blocks-forms-and-dexterity",
                  test_weight_blocks_forms_and_dexterity);
  g_test_add_func("/plan/armor-matrix/bone-frees-niman", test_bone_frees_niman);
  g_test_add_func("/plan/armor-matrix/cells-equal-reports", test_cells_equal_reports);
  return g_test_run();
}
