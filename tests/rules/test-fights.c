/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/fight/sp-sampler.h"
#include "rules/fight/sp-solver.h"
#include "rules/sp-report.h"
#include "support/sp-test-builds.h"

#include <math.h>

#define SPEARMAN                                                                                   \
  "'character': {'role': 'valkyrie', 'level': 12}, "                                               \
  "'skills': {'spear': 'expert', 'two-weapon-combat': 'expert'}, "

static SpFightLength
fight(const char *members)
{
  const SpBuild build = sp_test_build(members);
  SpHero hero;

  sp_hero_init(&hero, &build, SP_RULES_GAME);

  const SpFormStatus status = sp_form_status(&hero, build.form);

  return sp_fight_length(&hero, &status, 1, NULL);
}

/* Every hit takes 1, and one attack in 20 hits. */
static void
test_long_fight_is_exact(void)
{
  const SpFightLength length = fight("'target': {'ac': -3, 'dr': 100, 'hp': 20000}");

  g_assert_false(length.approximate);
  g_assert_cmpfloat_with_epsilon(length.mean, 400000, 1e-3);
}

/* 1d2 that always hits takes 3 hit points in 2 attacks, or in 3 after two 1s. The mean damage
 * would say 2. */
static void
test_overkill_is_wasted(void)
{
  const SpFightLength length = fight("'character': {'level': 30}, 'target': {'ac': 20, 'hp': 3}, "
                                     "'skills': {'bare-handed-combat': 'basic'}, "
                                     "'situation': {'flat_footed': true}");

  g_assert_cmpfloat_with_epsilon(length.mean, 2.25, 1e-9);
}

static void
test_target_that_cannot_be_hurt(void)
{
  static const char *const builds[] = {
      "'target': {'ac': -128}",
      "'target': {'monster': 'shade'}, 'weapon': {'item': 'lightsaber'}",
      "'target': {'monster': 'red-dragon', 'ac': 10}, 'weapon': {'item': 'bullwhip'}",
      /* Only the first blow, at a sleeper, can land. */
      "'target': {'ac': -13, 'hp': 500}, 'situation': {'target_state': 'sleeping'}",
  };

  for (guint i = 0; i < G_N_ELEMENTS(builds); i++) {
    const SpFightLength length = fight(builds[i]);

    g_assert_true(isinf(length.mean));
    g_assert_false(length.approximate);
  }
}

static void
test_changed_waste_away(void)
{
  const SpFightLength length =
      fight("'target': {'monster': 'changed', 'ac': -3, 'dr': 100, 'hp': 40}");

  /* 21 hits at one in 20, the last of which ends a turn at 18; then a point a turn, or two. */
  g_assert_cmpfloat(length.mean, >, 21 * 20 + 16);
  g_assert_cmpfloat(length.mean, <, 21 * 20 + 18);
}

static void
test_sampling_agrees_with_the_chain(void)
{
  static const char *const builds[] = {
      SPEARMAN "'weapon': {'item': 'saw-spear'}, 'target': {'hp': 150}",
      "'character': {'race': 'vampire', 'level': 9}, 'form': 'ataru', 'target': {'hp': 200}, "
      "'skills': {'saber': 'expert', 'ataru': 'skilled'}, 'weapon': {'item': 'lightsaber'}",
      "'character': {'role': 'rogue', 'level': 9}, 'skills': {'mace': 'skilled'}, "
      "'weapon': {'item': 'mace', 'style': 'stunning-strike'}, 'offhand': {'item': 'knife'}, "
      "'target': {'hp': 90}, 'situation': {'target_state': 'sleeping'}",
  };

  for (guint i = 0; i < G_N_ELEMENTS(builds); i++) {
    const SpBuild build = sp_test_build(builds[i]);
    const SpFightLength exact = fight(builds[i]);
    SpHero hero;

    sp_hero_init(&hero, &build, SP_RULES_GAME);

    const SpFormStatus status = sp_form_status(&hero, build.form);
    g_autoptr(SpTurns) bout = sp_turns_new(&hero, &status, 1e9);
    g_autoptr(GArray) lengths = sp_sampler_play(bout, G_MAXINT, 1e9, NULL);
    g_autoptr(GArray) curve = sp_sampler_curve(lengths, G_MAXINT);

    g_assert_false(exact.approximate);
    g_assert_cmpfloat_with_epsilon(sp_sampler_mean(lengths), exact.mean, 0.005 * exact.mean);
    g_assert_cmpfloat(g_array_index(curve, double, curve->len - 1), ==, 1);
  }
}

static void
test_too_many_states_are_sampled(void)
{
  const char *members = SPEARMAN "'weapon': {'item': 'saw-spear'}, 'target': {'hp': 20000}";
  const SpFightLength length = fight(members);

  g_assert_true(length.approximate);
  g_assert_true(isfinite(length.mean));
  g_assert_cmpfloat(fight(members).mean, ==, length.mean);
}

static void
test_cancelled_report(void)
{
  const SpBuild build = sp_test_build("");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  g_assert_null(
      sp_report_new(&build, (SpReportOptions){SP_RULES_GAME, SP_RANK_UNSTATED, true}, cancellable));
  g_assert_null(sp_rules_kill_curve(&build, SP_RULES_GAME, build.form, 10, NULL, cancellable));
}

static void
test_outright_kills_end_a_fight(void)
{
#define SWORDSMAN "'character': {'level': 30}, 'skills': {'long-sword': 'basic'}, "
  const SpFightLength slain = fight(
      SWORDSMAN
      "'weapon': {'artifact': 'sunsword'}, 'target': {'monster': 'troll', 'hp': 9000, 'ac': 20}");
  /* Levels stay drained, and it dies of losing one more than it has. */
  const SpFightLength drained =
      fight(SWORDSMAN "'weapon': {'item': 'long-sword', 'properties': ['life-drinking']}, "
                      "'target': {'monster': 'soldier-ant', 'hp': 9000, 'ac': 20}");

  g_assert_cmpfloat_with_epsilon(slain.mean, 1, 1e-9);
  g_assert_cmpfloat_with_epsilon(drained.mean, sp_test_monster("soldier-ant")->level + 1, 1e-9);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fights/long-fight-is-exact", test_long_fight_is_exact);
  g_test_add_func("/fights/overkill-is-wasted", test_overkill_is_wasted);
  g_test_add_func("/fights/target-that-cannot-be-hurt", test_target_that_cannot_be_hurt);
  g_test_add_func("/fights/changed-waste-away", test_changed_waste_away);
  g_test_add_func("/fights/sampling-agrees-with-the-chain", test_sampling_agrees_with_the_chain);
  g_test_add_func("/fights/too-many-states-are-sampled", test_too_many_states_are_sampled);
  g_test_add_func("/fights/cancelled-report", test_cancelled_report);
  g_test_add_func("/fights/outright-kills-end-a-fight", test_outright_kills_end_a_fight);
  return g_test_run();
}
