/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/upgrades/sp-upgrade-notes.h"
#include "plan/sp-presets.h"
#include "rules/sp-report.h"
#include "support/sp-test-builds.h"

#define SAMURAI                                                                                    \
  "'character': {'role': 'samurai', 'level': 16, 'attributes': {'str': 18, 'dex': 18}}, "          \
  "'skills': {'long-sword': 'expert', 'short-sword': 'basic', 'two-weapon-combat': 'basic'}, "     \
  "'weapon': {'item': 'katana', 'enchantment': 5}, 'offhand': {'item': 'wakizashi'}"

#define CLOAKED                                                                                    \
  "'character': {'level': 14}, 'weapon': {'item': 'long-sword'}, 'target': {'monster': "           \
  "'owlbear'}, "                                                                                   \
  "'armor': {'cloak': {'item': 'cloak-of-magic-resistance'}}, 'stash': [{'item': "                 \
  "'cloak-of-protection', 'enchantment': 5}]"

static SpUpgradeOptions
make_options(SpUpgradeScope scope, SpGoal goal)
{
  return (SpUpgradeOptions){scope, {goal, SP_RULES_GAME, NULL, SP_DUEL_FIGHTS}};
}

static const SpUpgrade *
upgrade_at(const SpUpgrades *all, guint index)
{
  g_assert_cmpuint(index, <, all->upgrades->len);
  return &g_array_index(all->upgrades, SpUpgrade, index);
}

static SpReport *
make_report(const SpBuild *build, bool duels)
{
  return sp_report_new(
      build,
      (SpReportOptions){SP_RULES_GAME, SP_RANK_UNSTATED, .duel_fights = duels ? SP_DUEL_FIGHTS : 0},
      NULL);
}

static void
check_list(const SpBuildFile *file, SpUpgradeScope scope, SpGoal goal, guint most)
{
  SpUpgradeOptions options = make_options(scope, goal);
  g_autoptr(SpUpgrades) all = sp_upgrades_new(file, &options, NULL);
  g_autoptr(SpReport) before = make_report(&file->build, false);

  g_assert_cmpuint(all->upgrades->len, >, 0);
  for (guint i = 0; i < MIN(all->upgrades->len, most); i++) {
    const SpUpgrade *upgrade = upgrade_at(all, i);
    g_autoptr(SpReport) report = make_report(&upgrade->build, goal == SP_GOAL_WIN);

    g_assert_cmpfloat_with_epsilon(sp_score_value(upgrade->score, goal),
                                   report->forms[upgrade->build.form].values[sp_goal_figure(goal)],
                                   1e-9);
    g_assert_cmpuint(g_strv_length(report->problems), <=, g_strv_length(before->problems));
    g_assert_cmpint(sp_score_compare(upgrade->score, all->baseline.score, goal), >, 0);
    if (i > 0)
      g_assert_cmpfloat(sp_goal_gain(goal, upgrade->score, upgrade_at(all, i - 1)->score), >=, 0);
    /* No form would do better. */
    for (SpForm form = 0; goal != SP_GOAL_WIN && form < SP_N_FORMS; form++)
      g_assert_cmpfloat(sp_goal_gain(goal, upgrade->score, sp_score_of(&report->forms[form])), <=,
                        0);
  }
}

static void
test_figures_are_those_of_the_reports(void)
{
  g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_first_launch());

  for (SpUpgradeScope scope = SP_UPGRADES_AT_HAND; scope <= SP_UPGRADES_TO_FIND; scope++) {
    check_list(file, scope, SP_GOAL_MOST_DAMAGE, G_MAXUINT);
    check_list(file, scope, SP_GOAL_LEAST_TAKEN, G_MAXUINT);
    check_list(file, scope, SP_GOAL_LEAST_TOTAL_TAKEN, G_MAXUINT);
    check_list(file, scope, SP_GOAL_WIN, 3);
  }
}

static void
test_an_empty_hand_frees_a_style(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(SAMURAI);
  SpUpgradeOptions options = make_options(SP_UPGRADES_AT_HAND, SP_GOAL_MOST_DAMAGE);
  g_autoptr(SpUpgrades) all = sp_upgrades_new(file, &options, NULL);
  g_autoptr(SpUpgradeNotes) notes =
      sp_upgrade_notes_new(upgrade_at(all, 0), all, &file->build, &options.objective);

  g_assert_cmpstr(notes->change, ==, "Put away your wakizashi");
  g_assert_cmpstr(notes->stance, ==, "Use hew.");
  g_assert_true(sp_upgrade_apply(upgrade_at(all, 0), file));
  g_assert_cmpstr(g_array_index(file->stash, SpItem, 0).type->id, ==, "wakizashi");
}

static void
test_essentials_are_kept(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(CLOAKED);
  SpUpgradeOptions options = make_options(SP_UPGRADES_AT_HAND, SP_GOAL_LEAST_TAKEN);
  g_autoptr(SpUpgrades) careless = sp_upgrades_new(file, &options, NULL);
  g_autoptr(SpUpgradeNotes) notes =
      sp_upgrade_notes_new(upgrade_at(careless, 0), careless, &file->build, &options.objective);

  g_assert_cmpstr(notes->change, ==, "Wear the +5 cloak of protection");
  g_assert_nonnull(strstr(notes->costs, "Loses magic resistance"));

  options.essential = sp_build_essential_properties(&file->build, SP_RULES_GAME);
  for (options.scope = SP_UPGRADES_AT_HAND; options.scope <= SP_UPGRADES_TO_FIND; options.scope++) {
    g_autoptr(SpUpgrades) all = sp_upgrades_new(file, &options, NULL);

    for (guint i = 0; i < all->upgrades->len; i++)
      g_assert_true(sp_properties_has_all(
          sp_build_essential_properties(&upgrade_at(all, i)->build, SP_RULES_GAME),
          options.essential));
  }
}

static void
test_very_fast_keeps_fast(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(SAMURAI);
  SpUpgradeOptions options = make_options(SP_UPGRADES_AT_HAND, SP_GOAL_MOST_DAMAGE);
  const SpItem boots = sp_item_of(sp_catalogue_find_item("speed-boots"));
  bool is_advised = false;

  file->build.character.speed = SP_SPEED_FAST;
  g_array_append_val(file->stash, boots);
  sp_properties_add(&options.essential, SP_PROPERTY_FAST);

  g_autoptr(SpUpgrades) all = sp_upgrades_new(file, &options, NULL);

  for (guint i = 0; i < all->upgrades->len; i++)
    is_advised |= upgrade_at(all, i)->change.item.type == boots.type;
  g_assert_true(is_advised);
}

static void
test_a_set_of_foes_counts_alike(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(SAMURAI);
  const SpMonsterList *stage = sp_catalogue_record(SP_CATALOGUE_MILESTONES, 2);
  SpUpgradeOptions options = {SP_UPGRADES_AT_HAND, {SP_GOAL_MOST_DAMAGE, SP_RULES_GAME, stage}};
  g_autoptr(SpUpgrades) all = sp_upgrades_new(file, &options, NULL);
  SpBuild build = upgrade_at(all, 0)->build;
  double sum = 0;

  g_assert_true(build.target.monster == file->build.target.monster);
  for (guint i = 0; i < stage->n_monsters; i++) {
    SpFigures figures;

    build.target = sp_objective_target(&options.objective, i);
    sp_rules_means(&build, SP_RULES_GAME, build.form, &figures);
    sum += figures.values[SP_FIGURE_DAMAGE_PER_TURN];
  }
  g_assert_cmpfloat_with_epsilon(upgrade_at(all, 0)->score.dealt, sum / stage->n_monsters, 1e-9);
}

static void
test_cancelled(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(SAMURAI);
  SpUpgradeOptions options = make_options(SP_UPGRADES_TO_FIND, SP_GOAL_WIN);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  g_assert_null(sp_upgrades_new(file, &options, cancellable));
}

static void
test_words_for_a_set_and_for_a_trifle(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(SAMURAI ", 'situation': {'adjacent': 3}");
  const SpObjective objective = {SP_GOAL_LEAST_TAKEN,
                                 .foes = sp_catalogue_quest(file->build.character.role)};
  const SpUpgrades all = {{234.5, 22}, {.build = file->build, .score = {234.5, 22}}};
  g_autofree char *baseline = sp_upgrades_describe_baseline(&all, &file->build, &objective);
  g_autoptr(SpUpgradeNotes) trifle = sp_upgrade_notes_new(
      &(SpUpgrade){.build = file->build, .score = {234.4, 20}}, &all, &file->build, &objective);
  g_autoptr(SpUpgradeNotes) loss = sp_upgrade_notes_new(
      &(SpUpgrade){.build = file->build, .score = {200, 20}}, &all, &file->build, &objective);

  g_assert_cmpstr(baseline, ==, "As you are, against 3 at a time, you take 22.0 damage a turn.");
  g_assert_null(trifle->costs);
  g_assert_cmpstr(loss->costs, ==, "You deal 200.0 a turn, not 234.5.");
}

static void
test_a_blocked_form_is_not_one_to_fight_in(void)
{
  g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_first_launch());
  const SpObjective objective = {SP_GOAL_MOST_DAMAGE};
  const SpUpgrades all = {.baseline = {.build = file->build}};
  SpUpgrade upgrade = {.build = file->build};

  upgrade.build.form = SP_FORM_JUYO;
  g_autoptr(SpUpgradeNotes) allowed =
      sp_upgrade_notes_new(&upgrade, &all, &file->build, &objective);

  upgrade.build.gear[SP_SLOT_BODY] = sp_item_of(sp_catalogue_find_item("plate-mail"));
  g_autoptr(SpUpgradeNotes) blocked =
      sp_upgrade_notes_new(&upgrade, &all, &file->build, &objective);

  g_assert_cmpstr(allowed->stance, ==, "Fight in Juyo.");
  g_assert_cmpstr(blocked->stance, ==, "Select Juyo, though it will not be in effect.");
}

static void
test_no_advice_for_a_fight_that_costs_nothing(void)
{
  g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_first_launch());
  SpUpgradeOptions options = make_options(SP_UPGRADES_TO_FIND, SP_GOAL_WIN);
  g_autoptr(SpUpgrades) all = NULL;

  file->build.target = sp_test_build("'target': {'monster': 'hill-orc', 'geared': true}").target;
  all = sp_upgrades_new(file, &options, NULL);
  g_assert_cmpfloat(all->baseline.score.hp_lost.mean, <, 0.5);
  g_assert_cmpuint(all->upgrades->len, ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/upgrades/figures-are-those-of-the-reports",
                  test_figures_are_those_of_the_reports);
  g_test_add_func("/upgrades/an-empty-hand-frees-a-style", test_an_empty_hand_frees_a_style);
  g_test_add_func("/upgrades/essentials-are-kept", test_essentials_are_kept);
  g_test_add_func("/upgrades/very-fast-keeps-fast", test_very_fast_keeps_fast);
  g_test_add_func("/upgrades/a-set-of-foes-counts-alike", test_a_set_of_foes_counts_alike);
  g_test_add_func("/upgrades/cancelled", test_cancelled);
  g_test_add_func("/optimize/upgrades/words-for-a-set-and-for-a-trifle",
                  test_words_for_a_set_and_for_a_trifle);
  g_test_add_func("/optimize/upgrades/no-advice-for-a-fight-that-costs-nothing",
                  test_no_advice_for_a_fight_that_costs_nothing);
  g_test_add_func("/upgrades/a-blocked-form-is-not-one-to-fight-in",
                  test_a_blocked_form_is_not_one_to_fight_in);
  return g_test_run();
}
