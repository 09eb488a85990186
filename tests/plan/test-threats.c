/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "plan/sp-presets.h"
#include "plan/sp-threat-text.h"
#include "support/sp-test-assert.h"
#include "support/sp-test-builds.h"

#define FIGHTER                                                                                    \
  "'character': {'level': 22, 'speed': 'fast', 'attributes': {'str': 18, 'dex': 18, 'con': 17, "   \
  "'int': 18}}, "                                                                                  \
  "'skills': {'saber': 'expert', 'shii-cho': 'basic', 'makashi': 'expert', 'soresu': 'expert'}, "  \
  "'form': 'makashi', 'weapon': {'item': 'lightsaber', 'enchantment': 3}, "

static const SpReportOptions AS_TRAINED = {.forms_at = SP_RANK_UNSTATED};

static SpThreat
finished_row(const SpBuildFile *file, SpAmong among, const char *monster)
{
  g_autoptr(GArray) rows = sp_threats_new(file->build.character.role, among);
  SpThreat *row = &g_array_index(rows, SpThreat, 0);

  while (!g_str_equal(row->monster->id, monster))
    row++;
  while (row->step < SP_THREAT_STEP_FINAL)
    g_assert_true(sp_threat_advance(row, file, AS_TRAINED, NULL));
  return *row;
}

static SpReport *
report_with_duels(const SpBuild *build)
{
  return sp_report_new(
      build, (SpReportOptions){.forms_at = SP_RANK_UNSTATED, .duel_fights = SP_DUEL_FIGHTS}, NULL);
}

static void
test_each_role_has_its_own_quest(void)
{
  const SpBuild samurai = sp_test_build("'character': {'role': 'samurai'}");
  const SpBuild human = sp_test_build("");
  const SpBuild android = sp_test_build("'character': {'race': 'android'}");
  g_autoptr(GArray) rows = sp_threats_new(samurai.character.role, SP_AMONG_QUEST);
  g_autoptr(GArray) stages = sp_threats_new(samurai.character.role, SP_AMONG_MILESTONES);

  sp_assert_take_string(sp_threat_format_name(&g_array_index(rows, SpThreat, rows->len - 1)),
                        "Ashikaga Takauji (nemesis)");
  g_assert_cmpuint(stages->len, ==, 42);
  g_assert_null(sp_catalogue_quest(human.character.role)->nemesis);
  g_assert_true(sp_catalogue_quest(human.character.role) !=
                sp_catalogue_quest(android.character.role));
}

static void
test_a_final_row_is_the_report_of_its_build(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file(FIGHTER "'target': {'monster': 'newt', 'ac': -100, 'hp': 9999}, "
                           "'situation': {'adjacent': 7, 'target_saber': true}");
  const SpThreat row = finished_row(file, SP_AMONG_QUEST, "deep-dweller");

  for (SpCompany company = 0; company < SP_N_COMPANIES; company++) {
    SpBuild build = sp_test_build(FIGHTER "'target': {'monster': 'deep-dweller', 'geared': true}");

    build.situation.adjacent = company == SP_COMPANY_CROWD ? SP_THREAT_CROWD : 1;

    g_autoptr(SpReport) report = report_with_duels(&build);
    const SpThreatFight *best = &row.best[company];

    g_assert_cmpfloat(best->duel.hp_lost.mean, ==,
                      report->forms[best->form].values[SP_FIGURE_HP_LOST]);
    g_assert_cmpint(sp_duels_rank(report->duels).place[best->form], ==, 1);
  }
}

static void
test_a_remedy_gives_what_it_promises(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file(FIGHTER "'stash': [{'item': 'dagger'}, {'item': 'cloak-of-magic-resistance'}]");
  const SpThreat row = finished_row(file, SP_AMONG_QUEST, "elder-brain");
  const SpRemedy *remedy = &row.remedies.items[SP_REMEDY_OWNED];
  SpBuild build = sp_threat_build(&row, &file->build, AS_TRAINED, row.remedies_for);

  sp_assert_take_string(sp_threat_format_remedy(&row), "your cloak of magic resistance");
  build.gear[remedy->slot] = remedy->item;

  g_autoptr(SpReport) report = report_with_duels(&build);

  g_assert_cmpfloat(remedy->after.win_chance, ==,
                    report->forms[build.form].values[SP_FIGURE_WIN_CHANCE]);
  g_assert_cmpfloat(remedy->after.win_chance, >, remedy->before.win_chance);
}

static void
test_what_is_cursed_stays_on(void)
{
  g_autoptr(SpBuildFile) file =
      sp_test_file(FIGHTER "'armor': {'cloak': {'item': 'cloak', 'buc': 'cursed'}}, "
                           "'stash': [{'item': 'cloak-of-magic-resistance'}]");
  const SpThreat row = finished_row(file, SP_AMONG_QUEST, "elder-brain");

  g_assert_null(row.remedies.items[SP_REMEDY_OWNED].item.type);
}

static void
test_a_drained_level_is_warded_off(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(FIGHTER "'stash': []");
  const SpThreat row = finished_row(file, SP_AMONG_QUEST, "vampire-lord");
  g_autofree char *text = sp_threat_describe_remedies(&row, &file->build, AS_TRAINED);

  g_assert_cmpint(row.hazard, ==, SP_HAZARD_LEVEL_DRAIN);
  sp_assert_contains(text, "it spares you the hazard “Level drained”");
}

static void
test_speed_boots_cost_no_speed(void)
{
  g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_first_launch());
  const SpThreat row = finished_row(file, SP_AMONG_QUEST, "elder-brain");
  g_autofree char *text = sp_threat_describe_remedies(&row, &file->build, AS_TRAINED);

  sp_assert_contains(text, "speed boots from your stash");
  g_assert_null(strstr(text, "give up fast"));
}

static void
test_a_cancelled_step_changes_nothing(void)
{
  g_autoptr(SpBuildFile) file = sp_test_file(FIGHTER "'stash': []");
  g_autoptr(GArray) rows = sp_threats_new(file->build.character.role, SP_AMONG_QUEST);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  SpThreat *row = sp_threats_next(rows);

  g_cancellable_cancel(cancellable);
  g_assert_false(sp_threat_advance(row, file, AS_TRAINED, cancellable));
  g_assert_cmpint(row->step, ==, SP_THREAT_STEP_NONE);
  sp_assert_take_string(sp_threat_format_win(row, SP_COMPANY_ALONE), "…");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/threats/each-role-has-its-own-quest", test_each_role_has_its_own_quest);
  g_test_add_func("/threats/a-final-row-is-the-report-of-its-build",
                  test_a_final_row_is_the_report_of_its_build);
  g_test_add_func("/threats/a-remedy-gives-what-it-promises", test_a_remedy_gives_what_it_promises);
  g_test_add_func("/threats/speed-boots-cost-no-speed", test_speed_boots_cost_no_speed);
  g_test_add_func("/threats/what-is-cursed-stays-on", test_what_is_cursed_stays_on);
  g_test_add_func("/threats/a-drained-level-is-warded-off", test_a_drained_level_is_warded_off);
  g_test_add_func("/threats/a-cancelled-step-changes-nothing",
                  test_a_cancelled_step_changes_nothing);
  return g_test_run();
}
