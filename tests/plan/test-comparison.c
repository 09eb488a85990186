/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-names.h"
#include "plan/sp-comparison.h"
#include "plan/sp-inputs.h"
#include "plan/sp-test-plan.h"
#include "support/sp-test-assert.h"

static const SpComparisonRow *
find_labelled(const GArray *rows, SpComparisonSection section, const char *label)
{
  for (guint i = 0; i < rows->len; i++) {
    const SpComparisonRow *row = &g_array_index(rows, SpComparisonRow, i);

    if (row->section == section && g_str_equal(row->label, label))
      return row;
  }
  return NULL;
}

static void
test_same_builds_differ_in_nothing(void)
{
  const SpBuild builds[] = {sp_test_duelist(""), sp_test_duelist("")};
  g_autoptr(GArray) rows = sp_comparison_new(builds, 2, SP_TEST_GAME, NULL);

  g_assert_nonnull(find_labelled(rows, SP_COMPARISON_SECTION_CHARACTER, "Level"));
  for (guint i = 0; i < rows->len; i++)
    g_assert_false(g_array_index(rows, SpComparisonRow, i).differs);
}

static void
test_figures_equal_reports(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  SpReportOptions options = {SP_RULES_WIKI, SP_RANK_SKILLED};
  SpBuild builds[SP_COMPARISON_MAX];
  g_autoptr(GArray) rows = NULL;

  for (int i = 0; i < SP_COMPARISON_MAX; i++)
    builds[i] = sp_test_random_build(rand);
  rows = sp_comparison_new(builds, SP_COMPARISON_MAX, options, NULL);
  for (int i = 0; i < SP_COMPARISON_MAX; i++) {
    g_autoptr(SpReport) report = sp_report_new(&builds[i], options, NULL);
    const SpFigure figures[] = {SP_FIGURE_DAMAGE_PER_TURN, SP_FIGURE_TO_HIT, SP_FIGURE_AC};

    for (gsize j = 0; j < G_N_ELEMENTS(figures); j++) {
      const SpComparisonRow *row =
          find_labelled(rows, SP_COMPARISON_SECTION_FIGURES, sp_figure_name(figures[j]));
      g_autofree char *expected =
          sp_figure_format(figures[j], report->forms[builds[i].form].values[figures[j]]);

      g_assert_cmpstr(row->cells[i].text, ==, expected);
    }
  }
}

static void
test_verdicts(void)
{
  const SpBuild builds[] = {
      sp_test_duelist("'armor': {'body': {'item': 'leather-armor'}}"),
      sp_test_duelist("'armor': {'body': {'item': 'leather-armor', 'enchantment': 7}}"),
      sp_test_duelist("'armor': {'body': {'item': 'plate-mail', 'enchantment': 7}}"),
      sp_test_duelist(""),
  };
  g_autoptr(GArray) rows = sp_comparison_new(builds, G_N_ELEMENTS(builds), SP_TEST_GAME, NULL);
  const SpComparisonRow *suit =
      find_labelled(rows, SP_COMPARISON_SECTION_GEAR, sp_slot_name(SP_SLOT_BODY));
  const SpComparisonRow *ac =
      find_labelled(rows, SP_COMPARISON_SECTION_FIGURES, sp_figure_name(SP_FIGURE_AC));
  const SpComparisonRow *juyo = find_labelled(rows, SP_COMPARISON_SECTION_FORMS, "Juyo");

  g_assert_cmpint(suit->cells[0].verdict, ==, SP_VERDICT_SAME);
  g_assert_cmpint(suit->cells[1].verdict, ==, SP_VERDICT_BETTER);
  g_assert_cmpint(suit->cells[2].verdict, ==, SP_VERDICT_MIXED);
  g_assert_cmpint(suit->cells[3].verdict, ==, SP_VERDICT_WORSE);
  g_assert_true(
      g_regex_match_simple("^-[0-9.]+ dealt, -[0-9.]+ taken$", suit->cells[2].change, 0, 0));

  g_assert_cmpint(ac->cells[1].verdict, ==, SP_VERDICT_BETTER);
  g_assert_cmpint(ac->cells[1].change[0], ==, '-');
  g_assert_cmpint(juyo->cells[1].verdict, ==, SP_VERDICT_SAME);
  g_assert_cmpint(juyo->cells[2].verdict, ==, SP_VERDICT_WORSE);
  g_assert_cmpstr(juyo->cells[2].text, ==, "Not in effect");
}

static void
test_the_body_and_shooting_are_compared(void)
{
  const SpBuild builds[] = {
      sp_test_duelist("'spells': ['force-bolt']"),
      sp_test_duelist("'spells': ['force-bolt'], 'amulet': {'item': 'amulet-of-reflection'},"
                      "'armor': {'body': {'item': 'plate-mail'}},"
                      "'ranged': {'weapon': {'item': 'hand-blaster'}}"),
  };
  g_autoptr(GArray) rows = sp_comparison_new(builds, 2, SP_TEST_GAME, NULL);
  const SpComparisonRow *reflection = find_labelled(rows, SP_COMPARISON_SECTION_BODY, "Reflection");
  const SpComparisonRow *spell =
      find_labelled(rows, SP_COMPARISON_SECTION_BODY, "Failure of force bolt");
  const SpComparisonRow *shots = find_labelled(rows, SP_COMPARISON_SECTION_SHOOTING,
                                               sp_shot_figure_name(SP_SHOT_FIGURE_DAMAGE_PER_TURN));

  g_assert_cmpint(reflection->cells[1].verdict, ==, SP_VERDICT_BETTER);
  g_assert_cmpint(spell->cells[1].verdict, ==, SP_VERDICT_WORSE);
  g_assert_cmpstr(shots->cells[0].text, ==, "None");
  sp_assert_take_string(
      sp_shot_figure_format(
          SP_SHOT_FIGURE_DAMAGE_PER_TURN,
          sp_rules_shooting(&builds[1], SP_RULES_GAME).values[SP_SHOT_FIGURE_DAMAGE_PER_TURN]),
      shots->cells[1].text);
}

static void
test_duels_and_deadly_hazards_are_compared(void)
{
  SpBuild builds[] = {sp_test_duelist(""),
                      sp_test_duelist("'armor': {'helm': {'item': 'plasteel-helm'}}")};
  const SpReportOptions options = {SP_RULES_GAME, SP_RANK_UNSTATED,
                                   .duel_fights = SP_DUEL_QUICK_FIGHTS};
  g_autoptr(GArray) rows = NULL;
  g_autoptr(SpReport) report = NULL;
  const SpComparisonRow *row;

  builds[0].target.monster = builds[1].target.monster = sp_test_monster("mind-flayer");
  rows = sp_comparison_new(builds, 2, options, NULL);
  report = sp_report_new(&builds[1], options, NULL);
  row = find_labelled(rows, SP_COMPARISON_SECTION_FIGURES, sp_figure_name(SP_FIGURE_HP_LOST));
  sp_assert_take_string(
      sp_figure_format(SP_FIGURE_HP_LOST, report->forms[builds[1].form].values[SP_FIGURE_HP_LOST]),
      row->cells[1].text);
  row = find_labelled(rows, SP_COMPARISON_SECTION_FIGURES,
                      sp_hazard_info(SP_HAZARD_BRAIN_EATING)->name);
  g_assert_cmpstr(row->cells[1].text, ==, "0%");
  g_assert_cmpint(row->cells[1].verdict, ==, SP_VERDICT_BETTER);
}

static void
test_idle_skill_goes_by_rank(void)
{
  SpBuild builds[] = {sp_test_duelist(""), sp_test_duelist("")};
  g_autoptr(GArray) rows = NULL;
  const SpComparisonRow *row;

  builds[1].skills[SP_SKILL_JUYO] = SP_RANK_BASIC;
  rows = sp_comparison_new(builds, 2, SP_TEST_GAME, NULL);
  row = find_labelled(rows, SP_COMPARISON_SECTION_SKILLS, sp_catalogue_skill(SP_SKILL_JUYO)->name);
  g_assert_cmpint(row->cells[1].verdict, ==, SP_VERDICT_WORSE);
  g_assert_null(row->cells[1].change);
}

static void
test_every_item_key_shows(void)
{
  SP_FOR_KEYS (key, sp_item_keys) {
    if (!sp_key_is_plain(key))
      continue;

    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    SpBuild builds[] = {sp_test_duelist(""), sp_test_duelist("")};
    SpItem *weapon = &builds[1].gear[SP_SLOT_WEAPON];

    while (sp_item_equal(weapon, &builds[0].gear[SP_SLOT_WEAPON]))
      sp_test_randomize_key(rand, key, weapon);

    g_autoptr(GArray) rows = sp_comparison_new(builds, 2, SP_TEST_GAME, NULL);
    const SpComparisonRow *row = find_labelled(rows, SP_COMPARISON_SECTION_GEAR, "Weapon");

    g_assert_true(row->differs);
    g_assert_cmpstr(row->cells[0].text, !=, row->cells[1].text);
  }
}

static void
test_problems_are_listed(void)
{
  const SpBuild builds[] = {sp_test_build(""), sp_test_duelist("")};
  g_autoptr(GArray) rows = sp_comparison_new(builds, 2, SP_TEST_GAME, NULL);
  g_autoptr(SpReport) report = sp_report_new(&builds[1], SP_TEST_GAME, NULL);
  const SpComparisonRow *row = find_labelled(rows, SP_COMPARISON_SECTION_CAVEATS, "Problems");

  g_assert_cmpstr(row->cells[0].text, ==, "None");
  g_assert_true(g_str_has_prefix(row->cells[1].text, report->problems[0]));
}

/* A field added to SpBuild and not to the inputs would differ in silence. */
static void
test_inputs_cover_the_build(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(6);
  g_autoptr(GArray) inputs = sp_inputs_new();

  for (int i = 0; i < 200; i++) {
    SpBuild source = sp_test_random_build(rand);
    SpBuild build = sp_test_random_build(rand);

    for (guint j = 0; j < inputs->len; j++)
      sp_input_copy(&g_array_index(inputs, SpInput, j), &source, &build);
    g_assert_true(sp_build_equal(&build, &source));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/plan/comparison/same-builds-differ-in-nothing",
                  test_same_builds_differ_in_nothing);
  g_test_add_func("/plan/comparison/figures-equal-reports", test_figures_equal_reports);
  g_test_add_func("/plan/comparison/verdicts", test_verdicts);
  g_test_add_func("/plan/comparison/problems-are-listed", test_problems_are_listed);
  g_test_add_func("/plan/comparison/inputs-cover-the-build", test_inputs_cover_the_build);
  g_test_add_func("/plan/comparison/idle-skill-goes-by-rank", test_idle_skill_goes_by_rank);
  g_test_add_func("/plan/comparison/every-item-key-shows", test_every_item_key_shows);
  g_test_add_func("/plan/comparison/the-body-and-shooting-are-compared",
                  test_the_body_and_shooting_are_compared);
  g_test_add_func("/plan/comparison/duels-and-deadly-hazards-are-compared",
                  test_duels_and_deadly_hazards_are_compared);
  return g_test_run();
}
