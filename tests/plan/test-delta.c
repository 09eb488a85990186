/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-delta.h"
#include "plan/sp-test-plan.h"

static SpDelta
weigh(const SpBuild *from, const SpBuild *to, SpReportOptions options)
{
  SpBaseline baseline;

  sp_baseline_init(&baseline, from, options, from->form);
  return sp_baseline_weigh(&baseline, to);
}

static void
test_equals_change_in_report(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);

  for (int i = 0; i < 100; i++) {
    SpBuild build = sp_test_random_build(rand);
    SpBuild changed = sp_test_random_build(rand);
    SpReportOptions options = sp_test_random_options(rand);
    g_autoptr(SpReport) before = sp_report_new(&build, options, NULL);
    g_autoptr(SpReport) after = sp_report_new(&changed, options, NULL);
    const double *from = before->forms[build.form].values;
    const double *to = after->forms[build.form].values;
    SpDelta delta = weigh(&build, &changed, options);

    g_assert_cmpfloat_with_epsilon(delta.damage_per_turn,
                                   to[SP_FIGURE_DAMAGE_PER_TURN] - from[SP_FIGURE_DAMAGE_PER_TURN],
                                   1e-5);
    g_assert_cmpfloat(delta.ac, ==, to[SP_FIGURE_AC] - from[SP_FIGURE_AC]);
    for (SpForm form = 0; form < SP_N_FORMS; form++)
      g_assert_cmpint(SP_HAS(delta.forms_gained, form) - SP_HAS(delta.forms_lost, form), ==,
                      (after->forms[form].active == form) - (before->forms[form].active == form));
  }
}

static void
test_armor_loses_and_gains_forms(void)
{
  SpBuild mithril = sp_test_duelist("'armor': {'body': {'item': 'elven-mithril-coat'}}");
  SpBuild scales = sp_test_duelist("'armor': {'body': {'item': 'gray-dragon-scales'}}");
  SpDelta delta = weigh(&mithril, &scales, SP_TEST_GAME);
  SpVerdict verdict;
  g_autofree char *text = sp_delta_describe_effects(&delta, &verdict);

  g_assert_cmpint(verdict, ==, SP_VERDICT_MIXED);
  g_assert_cmpstr(text, ==,
                  "loses 3 forms, gains Niman, gains magic resistance and half spell damage");
}

static void
test_wording(void)
{
  SpDelta delta = {3.2, -2, .forms_gained = SP_BIT(SP_FORM_SHIEN) | SP_BIT(SP_FORM_JUYO), .dr = 1};
  SpVerdict verdict;
  g_autofree char *figures = sp_delta_describe_figures(&delta, &verdict);
  g_autofree char *effects = sp_delta_describe_effects(&delta, &verdict);

  g_assert_cmpstr(figures, ==, "+3.2 dmg/turn, AC -2, DR +1");
  g_assert_cmpstr(effects, ==, "gains Shien and Juyo");
  g_assert_cmpint(verdict, ==, SP_VERDICT_BETTER);
  g_assert_null(sp_delta_describe_figures(&(SpDelta){0}, &verdict));
  g_assert_null(sp_delta_describe_effects(&(SpDelta){0}, &verdict));
}

static void
test_properties_burden_and_spells(void)
{
  SpBuild light =
      sp_test_duelist("'armor': {'body': {'item': 'jumpsuit'}}, 'spells': ['force-bolt']");
  SpBuild heavy;
  SpDelta delta;
  SpVerdict verdict;
  g_autofree char *text = NULL;
  SpBody body;

  light.character.attributes[SP_ATTRIBUTE_INT] = 18;
  sp_rules_body(&light, SP_RULES_GAME, &body);
  light.character.pack = (SpOverride){true, body.load.capacity - body.load.gear_weight};
  heavy = light;
  heavy.gear[SP_SLOT_BODY] = sp_item_of(sp_catalogue_find_item("ring-mail"));
  delta = weigh(&light, &heavy, SP_TEST_GAME);
  text = sp_delta_describe_effects(&delta, &verdict);
  g_assert_nonnull(strstr(text, "loses reflection"));
  g_assert_nonnull(strstr(text, "burdened"));
  g_assert_nonnull(strstr(text, "force bolt fails"));
  g_assert_cmpint(verdict, ==, SP_VERDICT_WORSE);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/plan/delta/equals-change-in-report", test_equals_change_in_report);
  g_test_add_func("/plan/delta/armor-loses-and-gains-forms", test_armor_loses_and_gains_forms);
  g_test_add_func("/plan/delta/wording", test_wording);
  g_test_add_func("/delta/properties-burden-and-spells", test_properties_burden_and_spells);
  return g_test_run();
}
