/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-duel-notes.h"
#include "rules/explain/sp-duel-omissions.h"
#include "rules/sp-report.h"
#include "support/sp-test-builds.h"

typedef struct {
  double win_chance;
  double hp_lost;
  double progress;
} Result;

static SpDuel
duel_of(Result result)
{
  return (SpDuel){
      .fights = SP_DUEL_FIGHTS,
      .max_hp = 178,
      .win_chance = {result.win_chance, 0.004},
      .turns = {7.6, 0.1},
      .hp_lost = {result.hp_lost, 0.4},
      .progress = {result.progress, 0.002},
  };
}

/* The results are those of Shii-Cho, Makashi and Soresu. */
static SpDuels *
duels_of(const Result *results, int n_usable)
{
  SpDuels *duels = g_new0(SpDuels, 1);

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    duels->shown[form] = duel_of(results[(int)form < n_usable ? form : 0]);
  duels->usable = SP_BIT(n_usable) - 1;
  return duels;
}

static void
test_verdicts(void)
{
  static const struct {
    int n_usable;
    Result results[3];
    const char *verdict;
  } rows[] = {
      {3,
       {{0.5, 130}, {0.94, 61}, {0.88, 50}},
       "Makashi is your best form here: you win 94 fights in 100."},
      {3,
       {{0.5, 130}, {0.94, 61.2}, {0.935, 61}},
       "Soresu and Makashi tie as your best forms here: you win 94 fights in 100."},
      {3,
       {{1, 30}, {1, 21}, {0.999, 12}},
       "Soresu is your best form here: you win over 99 fights in 100, and lose about 12 of your "
       "178 hit points."},
      {3,
       {{1, 0.1}, {1, 0}, {1, 0.2}},
       "All your forms do as well here: you win every fight, with hardly a scratch."},
      {3,
       {{0, 178, 0.2}, {0, 178, 0.4}, {0, 178, 0.1}},
       "You win no fight here, though Makashi comes closest."},
      {2, {{0, 178}, {0, 178}}, "You win no fight here, in any of your forms."},
      {1,
       {{0.003, 177}},
       "In Shii-Cho, the only form that you can use, you win less than 1 fight in 100."},
      {0, {{0.01, 170}}, "You win 1 fight in 100; a fight lasts about 8 turns."},
  };

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree SpDuels *duels = duels_of(rows[i].results, rows[i].n_usable);
    g_autofree char *verdict = sp_duels_verdict(duels);

    g_assert_cmpstr(verdict, ==, rows[i].verdict);
  }
}

/* Each is within the error of the next, but the last is clearly worse than the first. */
static void
test_ties_do_not_chain(void)
{
  g_autofree SpDuels *duels = duels_of((Result[]){{0.484, 90}, {0.5, 90}, {0.492, 90}}, 3);
  const SpDuelRanking ranking = sp_duels_rank(duels);

  g_assert_cmpint(ranking.length, ==, 3);
  g_assert_cmpint(ranking.place[SP_FORM_MAKASHI], ==, 1);
  g_assert_cmpint(ranking.place[SP_FORM_SORESU], ==, 1);
  g_assert_cmpint(ranking.place[SP_FORM_SHII_CHO], ==, 3);
  g_assert_cmpint(ranking.place[SP_FORM_JUYO], ==, 0);
  g_assert_cmpint(sp_duel_compare(&duels->shown[0], &duels->shown[2]), ==, 0);
  g_assert_cmpint(sp_duel_compare(&duels->shown[0], &duels->shown[1]), <, 0);
}

static void
test_trust(void)
{
  static const struct {
    const char *target;
    SpDuelTrust trust;
    const char *words;
  } rows[] = {
      {"'monster': 'soldier-ant'", SP_DUEL_TRUST_CLOSE, "plain fighters"},
      {"'monster': 'trooper'", SP_DUEL_TRUST_CLOSE, "plain fighters"},
      {"'monster': 'trooper', 'geared': true", SP_DUEL_TRUST_BEST_CASE, "shoots"},
      {"'monster': 'red-dragon'", SP_DUEL_TRUST_BEST_CASE, "breathes"},
      {"'monster': 'arch-lich'", SP_DUEL_TRUST_BEST_CASE, "summons"},
      {"'monster': 'umber-hulk'", SP_DUEL_TRUST_ROUGH, "special attacks"},
      {"'monster': 'tengu'", SP_DUEL_TRUST_ROUGH, "habits"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *members = g_strdup_printf("'target': {%s}", rows[i].target);
    const SpBuild build = sp_test_build(members);
    g_auto(GStrv) notes = sp_duel_trust_notes(&build);

    g_assert_cmpint(sp_duel_trust(&build), ==, rows[i].trust);
    g_assert_nonnull(strstr(notes[0], rows[i].words));
  }
}

static bool
duel_leaves_out(const char *members, const char *words)
{
  const SpBuild build = sp_test_build(members);
  g_autoptr(SpReport) report =
      sp_report_new(&build, (SpReportOptions){.forms_at = SP_RANK_UNSTATED}, NULL);
  g_auto(GStrv) sentences =
      sp_omissions_list_about(report->omissions, sp_figure_aspects(SP_FIGURE_WIN_CHANCE));
  g_autofree char *text = g_strjoinv(" ", sentences);

  return strstr(text, words) != NULL;
}

static void
test_omissions(void)
{
  static const struct {
    const char *words;
    const char *with;
    const char *without;
  } rows[] = {
      {"teleport", "'target': {'monster': 'tengu'}", "'target': {'monster': 'jackal'}"},
      {"potions", "'target': {'monster': 'soldier', 'geared': true}",
       "'target': {'monster': 'soldier'}"},
      {"flee", "'weapon': {'item': 'lightsaber'}, 'target': {'weapon': {'item': 'mace'}}",
       "'weapon': {'item': 'dagger'}, 'target': {'weapon': {'item': 'mace'}}"},
      {"levels", "'target': {'monster': 'deep-one'}, 'situation': {'adjacent': 2}",
       "'target': {'monster': 'deep-one'}"},
      {"starts alert", "'situation': {'target_state': 'blind'}",
       "'situation': {'target_state': 'stunned'}"},
      {"starts alert", "'situation': {'flat_footed': true}", ""},
      {"as you are hurt", "'weapon': {'artifact': 'atma-weapon'}",
       "'weapon': {'item': 'beamsword'}"},
      {"bite", "'character': {'race': 'vampire'}", ""},
      {"second life", "'amulet': {'item': 'amulet-of-life-saving'}", ""},
      {"counter", "'weapon': {'artifact': 'sansara-mirror'}", ""},
      {"fights", "'armor': {'body': {'item': 'living-armor'}}", ""},
      {"decay", "'armor': {'body': {'item': 'droven-plate-mail'}}", ""},
  };

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    if (!duel_leaves_out(rows[i].with, rows[i].words) ||
        duel_leaves_out(rows[i].without, rows[i].words))
      g_test_fail_printf("\"%s\" should be said just for %s", rows[i].words, rows[i].with);
  }
}

static void
test_every_behaviour_has_words(void)
{
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MONSTERS); i++) {
    const SpMonster *monster = sp_catalogue_record(SP_CATALOGUE_MONSTERS, (int)i);

    for (const char *const *behaviour = monster->behaviours; *behaviour; behaviour++)
      g_assert_nonnull(sp_behaviour_text(*behaviour));
  }
}

static void
test_thousands_are_grouped(void)
{
  const SpDuel duel = duel_of((Result){0.5, 100, 1});
  g_autofree char *text = sp_duel_describe_sampling(&duel);

  g_assert_true(g_str_has_prefix(text, "From 10,000 simulated fights"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/duel-notes/verdicts", test_verdicts);
  g_test_add_func("/duel-notes/ties-do-not-chain", test_ties_do_not_chain);
  g_test_add_func("/duel-notes/trust", test_trust);
  g_test_add_func("/duel-notes/omissions", test_omissions);
  g_test_add_func("/duel-notes/every-behaviour-has-words", test_every_behaviour_has_words);
  g_test_add_func("/rules/duel-notes/thousands-are-grouped", test_thousands_are_grouped);
  return g_test_run();
}
