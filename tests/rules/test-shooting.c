/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-shooting-notes.h"
#include "rules/explain/sp-shooting-terms.h"
#include "rules/gear/sp-loadout.h"
#include "rules/ranged/sp-command.h"
#include "rules/sp-report.h"
#include "support/sp-test-builds.h"

#include <math.h>

#define GUNNER                                                                                     \
  "'character': {'level': 14, 'attributes': {'dex': 14}}, 'skills': {'firearms': 'expert'}, "
#define PISTOL "'ranged': {'weapon': {'item': 'pistol'}, 'ammo': {'item': 'bullet'}}"
#define BLASTER "'ranged': {'weapon': {'item': 'hand-blaster'}}"
#define RAYGUN(mode) "'ranged': {'weapon': {'item': 'raygun', 'mode': '" mode "'}}"
#define TARGET(id) ", 'target': {'monster': '" id "'}"
#define AT(distance) ", 'situation': {'distance': " #distance "}"

typedef struct {
  const char *members;
  /* Part of a sentence that must be there. */
  const char *words;
} Said;

static SpReport *
report_of(const char *members)
{
  const SpBuild build = sp_test_build(members);

  return sp_report_new(&build, (SpReportOptions){SP_RULES_GAME, SP_RANK_UNSTATED, true}, NULL);
}

static void
assert_said(GStrv sentences, const Said *said)
{
  g_autofree char *text = g_strjoinv(" ", sentences);

  if (!strstr(text, said->words))
    g_test_fail_printf("“%s” is not in “%s”", said->words, text);
}

static void
assert_near(double value, double expected)
{
  g_assert_cmpfloat_with_epsilon(value, expected, 1e-6 * MAX(1, fabs(expected)));
}

static void
test_machine_gun(void)
{
  g_autoptr(SpReport) report = report_of(
      "'character': {'race': 'dwarf', 'level': 14, 'attributes': {'dex': 14}}, "
      "'skills': {'firearms': 'expert'}, 'ranged': {'weapon': {'item': 'heavy-machine-gun', "
      "'enchantment': 3}, 'ammo': {'item': 'bullet', 'enchantment': 3}}" AT(5));
  const double *values = report->shooting.values;

  assert_near(values[SP_SHOT_FIGURE_TO_HIT], 23);
  assert_near(values[SP_SHOT_FIGURE_DAMAGE_PER_ATTACK], 168);
  assert_near(values[SP_SHOT_FIGURE_AMMO_TO_KILL], 10.5);
  /* The ant has speed 18, so its four steps take 2⅔ turns, in which you start three commands. */
  assert_near(values[SP_SHOT_FIGURE_FREE_ATTACKS], 3);
  assert_near(values[SP_SHOT_FIGURE_FREE_DAMAGE], 3 * 168);
  g_assert_null(report->problems[0]);
  g_assert_null(report->warnings[0]);
}

static void
test_free_volleys_follow_the_target(void)
{
  g_autoptr(SpReport) near = report_of(GUNNER PISTOL AT(1));
  g_autoptr(SpReport) rooted = report_of(GUNNER PISTOL TARGET("brown-mold"));
  g_autoptr(SpReport) far = report_of(
      GUNNER "'ranged': {'weapon': {'item': 'shotgun'}, 'ammo': {'item': 'shotgun-shell'}}" TARGET(
          "soldier") AT(9));
  g_autoptr(SpReport) close = report_of(
      GUNNER "'ranged': {'weapon': {'item': 'shotgun'}, 'ammo': {'item': 'shotgun-shell'}}" TARGET(
          "soldier") AT(3));

  g_assert_cmpfloat(near->shooting.values[SP_SHOT_FIGURE_FREE_ATTACKS], ==, 0);
  g_assert_true(isinf(rooted->shooting.values[SP_SHOT_FIGURE_FREE_DAMAGE]));
  /* At speed 10 its eight steps take 9.6 turns. Only the last two commands are in range. */
  g_assert_cmpfloat(far->shooting.values[SP_SHOT_FIGURE_DAMAGE_PER_ATTACK], ==, 0);
  assert_near(far->shooting.values[SP_SHOT_FIGURE_FREE_ATTACKS], 10);
  assert_near(far->shooting.values[SP_SHOT_FIGURE_FREE_DAMAGE],
              2 * close->shooting.values[SP_SHOT_FIGURE_DAMAGE_PER_ATTACK]);
}

static void
test_problems(void)
{
  static const Said problems[] = {
      {"'ranged': {}", "you hold no launcher"},
      {"'ranged': {'weapon': {'item': 'pistol'}}", "needs ammunition"},
      {"'ranged': {'weapon': {'item': 'pistol'}, 'ammo': {'item': 'arrow'}}", "does not take"},
      {"'ranged': {'weapon': {'item': 'bow'}, 'ammo': {'item': 'arrow', 'size': 'small'}}",
       "not of one size"},
      {"'ranged': {'ammo': {'item': 'arrow'}}", "cannot be thrown"},
      {PISTOL AT(16), "16 squares away, but the pistol reaches only 15"},
      {"'weapon': {'item': 'dagger'}, 'offhand': {'item': 'sling'}", "one of two weapons"},
      {"'ranged': {'weapon': {'item': 'arm-blaster'}}, 'armor': {'gloves': {'item': 'gauntlets'}}",
       "metal gloves"},
      {"'ranged': {'weapon': {'item': 'rifle'}}, 'armor': {'shield': {'item': 'buckler'}}",
       "none for a shield"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(problems); i++) {
    g_autoptr(SpReport) report = report_of(problems[i].members);

    assert_said(report->problems, &problems[i]);
  }
}

static void
test_warnings(void)
{
  static const Said warnings[] = {
      {BLASTER AT(1), "catches you too, for 3d6"},
      {"'weapon': {'item': 'lightsaber'}, 'offhand': {'item': 'hand-blaster'}", "in your off hand"},
      {BLASTER TARGET("silver-dragon"), "bolts back at you"},
      {RAYGUN("kill") TARGET("silver-dragon"), "rays back at you"},
  };
  g_autoptr(SpReport) safe = report_of(BLASTER AT(2));

  g_assert_null(safe->warnings[0]);
  for (guint i = 0; i < G_N_ELEMENTS(warnings); i++) {
    g_autoptr(SpReport) report = report_of(warnings[i].members);

    assert_said(report->warnings, &warnings[i]);
  }
}

static void
test_omissions_mark_shooting(void)
{
  static const Said omissions[] = {
      {PISTOL TARGET("bat"), "noise"},
      {PISTOL TARGET("uranium-imp"), "rule of its own"},
      {RAYGUN("kill") TARGET("metroid"), "rule of its own"},
      {RAYGUN("heat") TARGET("iron-golem"), "rule of its own"},
      {"'ranged': {'ammo': {'item': 'rock'}}" TARGET("white-unicorn"), "rule of its own"},
      {BLASTER ", 'target': {'geared': true}", "reflects shots"},
      {"'ranged': {'weapon': {'item': 'pistol'}, 'offhand': {'item': 'raygun'}, 'ammo': {'item': "
       "'bullet'}}",
       "beside another weapon"},
      {"'ranged': {'ammo': {'item': 'dart', 'properties': ['vorpal']}}", "being vorpal"},
      {"'ranged': {'ammo': {'item': 'boomerang'}}", "flight"},
      {"'ranged': {'ammo': {'artifact': 'mjollnir'}}", "without its powers"},
      {PISTOL ", 'armor': {'helm': {'artifact': 'helm-of-the-arcane-archer'}}", "shots or blasts"},
  };
  g_autoptr(SpReport) plain = report_of(PISTOL ", 'weapon': {'artifact': 'magicbane'}");

  g_assert_false(sp_omissions_aspects(plain->omissions) & SP_ASPECT_SHOOTING);
  assert_said(plain->not_modelled, &(Said){.words = "walls"});
  for (guint i = 0; i < G_N_ELEMENTS(omissions); i++) {
    g_autoptr(SpReport) report = report_of(omissions[i].members);
    g_auto(GStrv) sentences = sp_omissions_list_about(report->omissions, SP_ASPECT_SHOOTING);

    assert_said(sentences, &omissions[i]);
  }
}

static void
test_a_launcher_is_an_empty_hand_in_melee(void)
{
  g_autoptr(SpReport) bare = report_of(GUNNER "'form': 'shii-cho'");
  g_autoptr(SpReport) armed =
      report_of(GUNNER "'weapon': {'item': 'rifle'}, 'offhand': {'item': 'pistol'}");

  g_assert_cmpmem(armed->forms[0].values, sizeof armed->forms[0].values, bare->forms[0].values,
                  sizeof bare->forms[0].values);
  g_assert_false(armed->shooting.fires);
  assert_said(armed->not_modelled, &(Said){.words = "Rifle: striking with it"});
  assert_said(armed->not_modelled, &(Said){.words = "Pistol: striking with it"});
}

static void
test_what_suits_the_quiver(void)
{
  const SpBuild gunner = sp_test_build(PISTOL);
  const SpBuild thrower = sp_test_build("'weapon': {'item': 'katana'}");

  g_assert_true(sp_loadout_suits(&gunner, sp_catalogue_find_item("silver-bullet")));
  g_assert_false(sp_loadout_suits(&gunner, sp_catalogue_find_item("dart")));
  g_assert_true(sp_loadout_suits(&thrower, sp_catalogue_find_item("dagger")));
  g_assert_false(sp_loadout_suits(&thrower, sp_catalogue_find_item("arrow")));
}

static void
check_terms(const SpBuild *build, const SpShooting *shooting)
{
  g_autoptr(SpShootingTerms) explained = sp_shooting_terms_new(build, SP_RULES_GAME);

  for (SpShotFigure figure = 0; figure <= SP_SHOT_FIGURE_FREE_DAMAGE; figure++)
    if (isfinite(shooting->values[figure]) && figure != SP_SHOT_FIGURE_DAMAGE_SD &&
        figure != SP_SHOT_FIGURE_FREE_ATTACKS)
      assert_near(sp_terms_total(explained->terms[figure]), shooting->values[figure]);
}

/* The means and the distribution are worked out apart. */
static void
test_means_agree_with_distributions_and_terms(void)
{
  g_autoptr(GArray) cases = sp_test_cases("ranged");
  int n_checked = 0;

  for (guint i = 0; i < cases->len; i++) {
    const SpBuild *build = &g_array_index(cases, SpTestCase, i).build;
    g_autoptr(SpReport) report =
        sp_report_new(build, (SpReportOptions){SP_RULES_GAME, SP_RANK_UNSTATED}, NULL);
    const double *values = report->shooting.values;

    if (!report->shooting.fires)
      continue;
    check_terms(build, &report->shooting);
    g_assert_cmpfloat_with_epsilon(sp_dist_mean(report->shooting_damage),
                                   values[SP_SHOT_FIGURE_DAMAGE_PER_ATTACK], 1e-6);
    g_assert_cmpfloat_with_epsilon(sp_dist_sd(report->shooting_damage),
                                   values[SP_SHOT_FIGURE_DAMAGE_SD], 1e-4);
    n_checked++;
  }
  g_assert_cmpint(n_checked, >, 250);
}

static SpOutcome
draw(const SpBlow *blow, SpTargetCondition condition, void *rand)
{
  g_auto(SpArena) arena;

  sp_arena_init(&arena);
  return sp_blow_draw(&arena, blow, condition, rand).outcomes.items[0];
}

/* Djem So pushes the target, after which the gun fires from further off. */
static void
test_drawn_volleys_agree_with_exact_ones(void)
{
  const SpBuild build = sp_test_build(
      "'character': {'level': 14}, 'skills': {'saber': 'expert', 'djem-so': 'expert', "
      "'two-weapon-combat': 'expert', 'firearms': 'expert'}, 'form': 'djem-so', "
      "'weapon': {'item': 'lightsaber'}, 'offhand': {'item': 'carcosan-sting', 'buc': 'cursed'}, "
      "'situation': {'target_attacked': true, 'target_state': 'sleeping'}" TARGET("soldier"));
  const SpOccasion occasion = {build.situation};
  const int n_plays = 20000;
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_auto(SpArena) arena;
  double mean = 0;
  SpHero hero;

  sp_arena_init(&arena);
  sp_hero_init(&hero, &build, SP_RULES_GAME);

  const SpFormStatus status = sp_form_status(&hero, build.form);
  const SpSequence sequence = sp_command_sequence(&arena, &hero, &status, &occasion);
  const SpTally exact = sp_tally(&arena, &sequence, sequence.length, SP_EFFORT_THOROUGH);

  g_assert_false(exact.is_sampled);
  g_assert_cmpfloat(exact.first.landed_stagger_chance, >, 0.05);
  g_assert_cmpfloat(sp_command_shots(&sequence), ==, 2);
  for (int i = 0; i < n_plays; i++) {
    SpTargetCondition condition = sp_target_condition_at_start(&build.situation);

    mean += (double)sp_sequence_play(&sequence, sequence.length, &condition, rand, draw, rand) /
            n_plays;
  }
  g_assert_cmpfloat_with_epsilon(mean, sp_dist_mean(exact.loss),
                                 4 * sp_dist_sd(exact.loss) / sqrt(n_plays));
}

static void
test_perks_name_real_roles_and_races(void)
{
  for (int i = 0; i < (int)sp_catalogue_count(SP_CATALOGUE_PERKS); i++) {
    const SpPerk *perk = sp_catalogue_record(SP_CATALOGUE_PERKS, i);
    bool is_known = false;

    for (guint j = 0; j < sp_catalogue_count(SP_CATALOGUE_ROLES); j++)
      is_known |=
          sp_catalogue_role(j)->role == perk->role || sp_catalogue_role(j)->race == perk->race;
    g_assert_true(is_known);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shooting/machine-gun", test_machine_gun);
  g_test_add_func("/shooting/free-volleys-follow-the-target", test_free_volleys_follow_the_target);
  g_test_add_func("/shooting/problems", test_problems);
  g_test_add_func("/shooting/warnings", test_warnings);
  g_test_add_func("/shooting/omissions-mark-shooting", test_omissions_mark_shooting);
  g_test_add_func("/shooting/a-launcher-is-an-empty-hand-in-melee",
                  test_a_launcher_is_an_empty_hand_in_melee);
  g_test_add_func("/shooting/what-suits-the-quiver", test_what_suits_the_quiver);
  g_test_add_func("/shooting/means-agree-with-distributions-and-terms",
                  test_means_agree_with_distributions_and_terms);
  g_test_add_func("/shooting/drawn-volleys-agree-with-exact-ones",
                  test_drawn_volleys_agree_with_exact_ones);
  g_test_add_func("/shooting/perks-name-real-roles-and-races",
                  test_perks_name_real_roles_and_races);
  return g_test_run();
}
