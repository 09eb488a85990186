/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-sweep.h"
#include "plan/sp-test-plan.h"

static const SpSweepStep *
find_step(const SpSweep *sweep, int value)
{
  int index = value - g_array_index(sweep->steps, SpSweepStep, 0).value;

  g_assert_cmpuint(index, <, sweep->steps->len);
  g_assert_cmpint(g_array_index(sweep->steps, SpSweepStep, index).value, ==, value);
  return &g_array_index(sweep->steps, SpSweepStep, index);
}

static void
set_input(SpBuild *build, SpSweepInput input, int value, SpForm form)
{
  int *const numbers[SP_N_SWEEP_INPUTS] = {
      [SP_SWEEP_INPUT_LEVEL] = &build->character.level,
      [SP_SWEEP_INPUT_DEXTERITY] = &build->character.attributes[SP_ATTRIBUTE_DEX],
      [SP_SWEEP_INPUT_STRENGTH] = &build->character.attributes[SP_ATTRIBUTE_STR],
      [SP_SWEEP_INPUT_WEAPON_ENCHANTMENT] = &build->gear[SP_SLOT_WEAPON].enchantment,
      [SP_SWEEP_INPUT_ARMOR_ENCHANTMENT] = &build->gear[SP_SLOT_BODY].enchantment,
      [SP_SWEEP_INPUT_ADJACENT] = &build->situation.adjacent,
  };

  if (input == SP_SWEEP_INPUT_FORM_SKILL)
    build->skills[SP_FORM_SKILL(form)] = value;
  else if (input == SP_SWEEP_INPUT_TARGET_AC)
    build->target.ac = (SpOverride){true, value};
  else
    *numbers[input] = value;
}

static void
assert_steps_equal_reports(const SpBuild *build, SpReportOptions options, SpSweepInput input)
{
  g_autoptr(SpSweep) sweep = sp_sweep_new(build, options, input, NULL);

  g_assert_cmpuint(sweep->steps->len, >=, 4);
  for (guint i = 0; i < sweep->steps->len * SP_N_FORMS; i++) {
    const SpSweepStep *step = &g_array_index(sweep->steps, SpSweepStep, i / SP_N_FORMS);
    SpForm form = (SpForm)(i % SP_N_FORMS);
    SpBuild changed = *build;
    g_autoptr(SpReport) report = NULL;

    set_input(&changed, input, step->value, form);
    report = sp_report_new(&changed, options, NULL);
    sp_test_assert_same_figures(&step->forms[form], &report->forms[form]);
  }
}

static void
test_steps_equal_reports(void)
{
  SpBuild build = sp_test_duelist("'armor': {'body': {'item': 'elven-mithril-coat'}},"
                                  "'situation': {'adjacent': 3, 'moved': true}");

  for (SpSweepInput input = 0; input < SP_N_SWEEP_INPUTS; input++) {
    assert_steps_equal_reports(&build, SP_TEST_GAME, input);
    assert_steps_equal_reports(&build, (SpReportOptions){SP_RULES_WIKI, SP_RANK_UNSTATED}, input);
  }
  assert_steps_equal_reports(&build, (SpReportOptions){SP_RULES_GAME, SP_RANK_BASIC},
                             SP_SWEEP_INPUT_DEXTERITY);
  assert_steps_equal_reports(&build, (SpReportOptions){SP_RULES_GAME, SP_RANK_UNSTATED, true},
                             SP_SWEEP_INPUT_ADJACENT);
}

static void
test_present_step_is_the_build(void)
{
  SpBuild build = sp_test_duelist("'armor': {'body': {'item': 'jumpsuit', 'enchantment': -9}}");
  SpReportOptions options = {SP_RULES_GAME, SP_RANK_SKILLED};
  g_autoptr(SpReport) report = NULL;

  build.gear[SP_SLOT_WEAPON].enchantment = SP_ENCHANTMENT_MAX;
  build.target.geared = true;
  report = sp_report_new(&build, options, NULL);
  for (SpSweepInput input = 0; input < SP_N_SWEEP_INPUTS; input++) {
    g_autoptr(SpSweep) sweep = sp_sweep_new(&build, options, input, NULL);

    for (SpForm form = 0; form < SP_N_FORMS; form++)
      sp_test_assert_same_figures(&find_step(sweep, sweep->present)->forms[form],
                                  &report->forms[form]);
  }
}

static void
test_form_skill_raises_the_saber(void)
{
  SpBuild expert = sp_test_duelist("");
  SpBuild novice = expert;
  g_autoptr(SpReport) report = sp_report_new(&expert, SP_TEST_GAME, NULL);
  g_autoptr(SpSweep) sweep = NULL;

  novice.skills[SP_SKILL_SABER] = novice.skills[SP_SKILL_MAKASHI] = SP_RANK_BASIC;
  sweep = sp_sweep_new(&novice, SP_TEST_GAME, SP_SWEEP_INPUT_FORM_SKILL, NULL);
  g_assert_cmpint(sweep->present, ==, SP_RANK_BASIC);
  sp_test_assert_same_figures(&find_step(sweep, SP_RANK_EXPERT)->forms[SP_FORM_MAKASHI],
                              &report->forms[SP_FORM_MAKASHI]);
}

static void
test_nothing_to_enchant(void)
{
  SpBuild build = sp_test_duelist("");
  g_autoptr(SpSweep) sweep =
      sp_sweep_new(&build, SP_TEST_GAME, SP_SWEEP_INPUT_ARMOR_ENCHANTMENT, NULL);

  g_assert_cmpuint(sweep->steps->len, ==, 0);
}

static void
test_cancelled(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  SpBuild build = sp_test_duelist("");

  g_cancellable_cancel(cancellable);
  g_assert_null(sp_sweep_new(&build, SP_TEST_GAME, SP_SWEEP_INPUT_LEVEL, cancellable));
  g_assert_null(sp_sweep_new(&build, SP_TEST_GAME, SP_SWEEP_INPUT_FORM_SKILL, cancellable));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/plan/sweep/steps-equal-reports", test_steps_equal_reports);
  g_test_add_func("/plan/sweep/present-step-is-the-build", test_present_step_is_the_build);
  g_test_add_func("/plan/sweep/form-skill-raises-the-saber", test_form_skill_raises_the_saber);
  g_test_add_func("/plan/sweep/nothing-to-enchant", test_nothing_to_enchant);
  g_test_add_func("/plan/sweep/cancelled", test_cancelled);
  return g_test_run();
}
