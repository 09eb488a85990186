/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/sp-report.h"
#include "support/sp-test-builds.h"

#include <math.h>

/* tests/cases holds the duels that were measured in the game. These hold a duel against the exact
 * figures wherever the two must agree, and against itself. */

#define JEDI                                                                                       \
  "'character': {'level': 14, 'hp': 120, 'attributes': {'dex': 18, 'int': 16}}, "                  \
  "'skills': {'saber': 'expert', 'shii-cho': 'expert', 'makashi': 'expert', 'soresu': 'expert', "  \
  "'ataru': 'expert', 'djem-so': 'basic'}, 'weapon': {'item': 'lightsaber'}, "

/* It cannot hit its target, and lasts through all the turns. */
#define DUMMY "'character': {'level': 10, 'hp': 20000}, 'armor': {'body': {'item': 'ring-mail'}}, "

enum {
  FIGHTS = 4000,
};

static SpDuel
play_by(SpRuleSet rules, const SpBuild *build, int fights)
{
  SpDuel duel;

  g_assert_true(sp_duel_play(build, rules, build->form, fights, NULL, &duel));
  return duel;
}

static SpDuel
play(const char *members)
{
  const SpBuild build = sp_test_build(members);

  return play_by(SP_RULES_GAME, &build, FIGHTS);
}

static double
sum_of(const SpDuelCauses *causes)
{
  double sum = 0;

  for (int i = 0; i < causes->length; i++)
    sum += causes->items[i].value;
  return sum;
}

static double
sum_of_chances(const float *chances, int length)
{
  double sum = 0;

  for (int i = 0; i < length; i++)
    sum += chances[i];
  return sum;
}

static void
assert_same(const SpDuel *duel, const SpDuel *other)
{
  g_assert_cmpint(duel->fights, ==, other->fights);
  g_assert_cmpfloat(duel->win_chance.mean, ==, other->win_chance.mean);
  g_assert_cmpfloat(duel->turns.mean, ==, other->turns.mean);
  g_assert_cmpfloat(duel->hp_lost.mean, ==, other->hp_lost.mean);
}

static void
assert_books_balance(const SpDuel *duel)
{
  const double won = duel->win_chance.mean;
  const double lost = 1 - won - duel->undecided;

  g_assert_cmpfloat(duel->turns.mean, >=, 1);
  g_assert_cmpfloat(duel->turns.mean, <=, SP_DUEL_MAX_TURNS);
  g_assert_cmpfloat(duel->hp_lost.mean, >=, lost * duel->max_hp - 1e-6);
  g_assert_cmpfloat(duel->hp_lost.mean, <=, duel->max_hp);
  g_assert_cmpfloat_with_epsilon(sum_of(&duel->harms), duel->hp_lost.mean + duel->regained, 1e-6);
  g_assert_cmpfloat_with_epsilon(sum_of(&duel->deaths), lost, 1e-9);
  g_assert_cmpfloat_with_epsilon(sum_of_chances(duel->won_at_cost, SP_DUEL_HP_BANDS), won, 1e-5);
  g_assert_cmpfloat_with_epsilon(sum_of_chances(duel->won_in_turn, SP_DUEL_MAX_TURNS), won, 1e-5);
  g_assert_cmpfloat_with_epsilon(sum_of_chances(duel->lost_in_turn, SP_DUEL_MAX_TURNS), lost, 1e-5);
}

static void
test_same_on_any_threads(void)
{
  const SpBuild build =
      sp_test_build(JEDI "'target': {'monster': 'mind-flayer'}, 'situation': {'adjacent': 3}");
  g_autofree SpDuels *spread =
      sp_duels_new(&build, SP_RULES_GAME, (SpDuelOptions){500, .also_plain = true}, NULL);
  g_autofree SpDuels *some = sp_duels_new(
      &build, SP_RULES_GAME,
      (SpDuelOptions){500, SP_BIT(SP_FORM_ATARU) | SP_BIT(SP_FORM_JUYO), .one_thread = true}, NULL);

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    SpDuel alone;

    g_assert_true(sp_duel_play(&build, SP_RULES_GAME, form, 500, NULL, &alone));
    assert_same(&spread->shown[form], &alone);
    if (form == SP_FORM_ATARU || form == SP_FORM_JUYO)
      assert_same(&some->shown[form], &alone);
    else
      g_assert_cmpint(some->shown[form].fights, ==, 0);
    g_assert_true(alone.with_specials);
    g_assert_false(spread->plain[form].with_specials);
    g_assert_cmpint(spread->plain[form].fights, ==, 500);
  }
  g_assert_cmphex(spread->usable, ==,
                  SP_BIT(SP_FORM_SHII_CHO) | SP_BIT(SP_FORM_MAKASHI) | SP_BIT(SP_FORM_SORESU) |
                      SP_BIT(SP_FORM_ATARU) | SP_BIT(SP_FORM_DJEM_SO));
}

/* Soresu rolls a low AC twice, and Makashi stops the target's second blade. */
static void
test_stances_without_a_saber(void)
{
  const SpBuild build = sp_test_build(
      "'character': {'level': 14, 'hp': 900, 'protection': 30, 'attributes': {'dex': 18}}, "
      "'skills': {'makashi': 'basic', 'soresu': 'basic', 'ataru': 'basic'}, "
      "'weapon': {'item': 'axe'}, 'rings': [{'item': 'ring-of-protection', 'enchantment': 20}], "
      "'target': {'monster': 'deepest-one', "
      "'weapon': {'item': 'double-lightsaber', 'second_blade': true}}");
  g_autofree SpDuels *duels = sp_duels_new(&build, SP_RULES_GAME, (SpDuelOptions){500}, NULL);
  const double formless = duels->shown[SP_FORM_SHII_CHO].hp_lost.mean;

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    SpDuel alone;

    g_assert_true(sp_duel_play(&build, SP_RULES_GAME, form, 500, NULL, &alone));
    assert_same(&duels->shown[form], &alone);
  }
  g_assert_cmpfloat(duels->shown[SP_FORM_MAKASHI].hp_lost.mean, <, formless);
  g_assert_cmpfloat(duels->shown[SP_FORM_SORESU].hp_lost.mean, <, formless);
}

static void
test_cancelled(void)
{
  const SpBuild build = sp_test_build(JEDI "'form': 'makashi'");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  SpDuel duel;

  g_cancellable_cancel(cancellable);
  g_assert_null(sp_duels_new(&build, SP_RULES_GAME, (SpDuelOptions){G_MAXINT}, cancellable));
  g_assert_false(sp_duel_play(&build, SP_RULES_GAME, build.form, G_MAXINT, cancellable, &duel));
}

/* A shrieker has no attack and hardly moves or heals, so the duel is the exact fight. */
static void
test_turns_equal_attacks_to_kill(void)
{
  static const char *const fighters[] = {
      JEDI "'form': 'makashi'",
      JEDI "'form': 'ataru'",
      JEDI "'offhand': {'item': 'hand-blaster'}",
      "'character': {'role': 'valkyrie', 'level': 6}, 'skills': {'long-sword': 'expert'}, "
      "'weapon': {'artifact': 'vorpal-blade'}",
      "'character': {'role': 'rogue', 'level': 9}, 'skills': {'two-weapon-combat': 'expert'}, "
      "'weapon': {'item': 'mace'}, 'offhand': {'item': 'club'}",
  };

  for (guint i = 0; i < G_N_ELEMENTS(fighters); i++) {
    g_autofree char *members =
        g_strconcat(fighters[i], ", 'target': {'monster': 'shrieker', 'hp': 200}", NULL);
    const SpBuild build = sp_test_build(members);
    const SpReportOptions options = {SP_RULES_GAME, SP_RANK_UNSTATED, true, FIGHTS};
    g_autoptr(SpReport) report = sp_report_new(&build, options, NULL);
    const double *figures = report->forms[build.form].values;
    const double attacks = figures[SP_FIGURE_ATTACKS_TO_KILL];

    g_assert_cmpfloat(figures[SP_FIGURE_SPEED], ==, 12);
    g_assert_cmpfloat(figures[SP_FIGURE_WIN_CHANCE], ==, 1);
    g_assert_cmpfloat(figures[SP_FIGURE_HP_LOST], ==, 0);
    g_assert_cmpfloat_with_epsilon(figures[SP_FIGURE_DUEL_TURNS], attacks,
                                   4.5 * report->duels->shown[build.form].turns.error +
                                       0.01 * attacks);
  }
}

static void
test_harm_equals_steady_rate(void)
{
  static const char *const targets[] = {
      "'monster': 'soldier-ant'",
      "'monster': 'fire-elemental'",
      "'monster': 'owlbear'",
      "'monster': 'captain', 'geared': true",
      "'monster': 'ogre', 'weapon': {'item': 'double-lightsaber', 'second_blade': true}",
  };

  for (guint i = 0; i < G_N_ELEMENTS(targets); i++) {
    g_autofree char *members = g_strdup_printf(DUMMY "'target': {'ac': -128, %s}", targets[i]);
    const SpBuild build = sp_test_build(members);
    g_autofree SpDuels *duels =
        sp_duels_new(&build, SP_RULES_GAME, (SpDuelOptions){300, .also_plain = true}, NULL);
    const SpDuel *duel = &duels->plain[build.form];
    SpFigures figures;

    sp_rules_means(&build, SP_RULES_GAME, build.form, &figures);

    const double rate = figures.values[SP_FIGURE_DAMAGE_TAKEN_PER_TURN] +
                        figures.values[SP_FIGURE_PASSIVE_DAMAGE_PER_ATTACK];

    g_assert_cmpfloat(duel->undecided, ==, 1);
    g_assert_cmpfloat(rate, >, 1);
    g_assert_cmpfloat_with_epsilon(sum_of(&duel->harms) / SP_DUEL_MAX_TURNS, rate, 0.02 * rate);
  }
}

static void
test_deaths_are_named(void)
{
  const SpDuel eaten = play("'character': {'hp': 20000}, "
                            "'target': {'monster': 'master-mind-flayer', 'ac': -128}");
  const SpDuel stung = play("'target': {'monster': 'killer-bee', 'ac': -128}");

  g_assert_cmpstr(eaten.deaths.items[0].name, ==, "Brain eaten");
  g_assert_cmpfloat(eaten.deaths.items[0].value, >, 0.99);
  g_assert_cmpfloat(eaten.hp_lost.mean, >, 19800);
  g_assert_cmpint(stung.deaths.length, ==, 1);
  g_assert_true(g_str_has_prefix(stung.deaths.items[0].name, "Sting"));
}

static void
test_saber_breaks_a_weapon(void)
{
  const SpDuel broken = play(JEDI "'target': {'monster': 'ogre', 'hp': 300, "
                                  "'weapon': {'item': 'two-handed-sword', 'enchantment': 9}}");
  const SpDuel whole = play(JEDI "'target': {'monster': 'ogre', 'hp': 300, "
                                 "'weapon': {'item': 'two-handed-sword', 'enchantment': 10}}");

  g_assert_cmpfloat(broken.win_chance.mean, >, 0.5);
  g_assert_cmpfloat(whole.win_chance.mean, <, 0.05);
}

/* Every blow kills, and a normal speed gives one attack a turn. The third foe of the cleaver is
 * beside the first, and is left over. */
static void
test_free_blows(void)
{
  static const struct {
    const char *arms;
    int foes;
    double turns;
  } rows[] = {
      {"'weapon': {'item': 'two-handed-sword'}", 2, 1},
      {"'weapon': {'item': 'two-handed-sword'}", 3, 2},
      {"'weapon': {'item': 'two-handed-sword', 'size': 'small'}", 2, 2},
      {"'weapon': {'item': 'mace'}, 'offhand': {'item': 'dagger'}", 8, 4},
      {"'weapon': {'item': 'mace'}, 'offhand': {'item': 'mace'}", 8, 8},
  };

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *members = g_strdup_printf(
        "'character': {'role': 'valkyrie', 'level': 30}, 'skills': {'two-handed-sword': 'expert', "
        "'dagger': 'expert', 'two-weapon-combat': 'expert'}, %s, "
        "'target': {'monster': 'shrieker', 'hp': 1, 'ac': 20}, 'situation': {'adjacent': %d}",
        rows[i].arms, rows[i].foes);

    g_assert_cmpfloat(play(members).turns.mean, ==, rows[i].turns);
  }
}

static void
test_outright_kill(void)
{
  const SpDuel duel = play("'character': {'role': 'valkyrie', 'level': 30}, "
                           "'weapon': {'artifact': 'trollsbane'}, "
                           "'target': {'monster': 'troll', 'hp': 20000, 'ac': 20}");

  g_assert_cmpfloat(duel.win_chance.mean, ==, 1);
  g_assert_cmpfloat(duel.turns.mean, ==, 1);
}

/* She cannot hit, so only the cold of her skin can win. */
static void
test_chill(void)
{
  static const char character[] =
      "'character': {'role': 'valkyrie', 'race': 'yuki-onna', 'level': 9, 'hp': 5000}, ";
  g_autofree char *warm = g_strconcat(character, "'target': {'monster': 'wolf', 'ac': -128}", NULL);
  g_autofree char *cold =
      g_strconcat(character, "'target': {'monster': 'winter-wolf', 'ac': -128}", NULL);

  g_assert_cmpfloat(play(warm).win_chance.mean, ==, 1);
  g_assert_cmpfloat(play(cold).progress.mean, ==, 0);
}

/* By the wiki a miss earns no somersault, so one who never hits stays among foes that cannot
 * follow. */
static void
test_wiki_somersaults_only_on_a_hit(void)
{
  const SpBuild rooted = sp_test_build(JEDI "'form': 'ataru', 'situation': {'adjacent': 7}, "
                                            "'target': {'monster': 'psychopomp', 'ac': -128}");
  const SpDuel game = play_by(SP_RULES_GAME, &rooted, 500);
  const SpDuel wiki = play_by(SP_RULES_WIKI, &rooted, 500);

  g_assert_cmpfloat(sum_of(&wiki.harms) / wiki.turns.mean, >,
                    1.1 * sum_of(&game.harms) / game.turns.mean);
}

static void
test_random_builds_balance(void)
{
  for (guint seed = 0; seed < 150; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    const SpBuild build = seed % 5 ? sp_test_random_build(rand) : sp_test_extreme_build(rand);
    const SpDuel duel = play_by(seed % 2 ? SP_RULES_GAME : SP_RULES_WIKI, &build, 40);

    g_assert_cmpint(duel.fights, >, 0);
    g_assert_cmpint(duel.fights, <=, 40);
    assert_books_balance(&duel);
  }
}

static void
test_every_monster_can_be_fought(void)
{
  SpBuild build = sp_test_build(JEDI "'form': 'soresu', 'target': {'geared': true}, "
                                     "'situation': {'adjacent': 2}");

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MONSTERS); i++) {
    build.target.monster = sp_catalogue_monster(i);

    const SpDuel duel = play_by(SP_RULES_GAME, &build, 10);

    assert_books_balance(&duel);
  }
}

static void
test_long_fights_are_fewer(void)
{
  const SpDuel duel = play(DUMMY "'situation': {'adjacent': 8}, "
                                 "'target': {'monster': 'jackal', 'hp': 20000}");

  g_assert_cmpint(duel.fights, <, FIGHTS / 2);
  g_assert_cmpfloat(duel.win_chance.error, ==, 1.0 / duel.fights);
  assert_books_balance(&duel);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/duels/same-on-any-threads", test_same_on_any_threads);
  g_test_add_func("/duels/cancelled", test_cancelled);
  g_test_add_func("/duels/turns-equal-attacks-to-kill", test_turns_equal_attacks_to_kill);
  g_test_add_func("/duels/harm-equals-steady-rate", test_harm_equals_steady_rate);
  g_test_add_func("/duels/deaths-are-named", test_deaths_are_named);
  g_test_add_func("/duels/saber-breaks-a-weapon", test_saber_breaks_a_weapon);
  g_test_add_func("/duels/free-blows", test_free_blows);
  g_test_add_func("/duels/outright-kill", test_outright_kill);
  g_test_add_func("/duels/chill", test_chill);
  g_test_add_func("/duels/wiki-somersaults-only-on-a-hit", test_wiki_somersaults_only_on_a_hit);
  g_test_add_func("/duels/random-builds-balance", test_random_builds_balance);
  g_test_add_func("/duels/every-monster-can-be-fought", test_every_monster_can_be_fought);
  g_test_add_func("/duels/long-fights-are-fewer", test_long_fights_are_fewer);
  g_test_add_func("/duels/stances-without-a-saber", test_stances_without_a_saber);
  return g_test_run();
}
