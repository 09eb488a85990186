/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-target-arms.h"
#include "rules/explain/sp-dangers.h"
#include "rules/monster/sp-incoming.h"
#include "rules/monster/sp-round-cache.h"
#include "rules/monster/sp-round-reads.h"
#include "rules/sp-report.h"
#include "support/sp-test-assert.h"
#include "support/sp-test-builds.h"

#include <math.h>

#define TROOPER(helm)                                                                              \
  "'character': {'level': 14, 'attributes': {'dex': 18}}, 'armor': {"                              \
  "'body': {'item': 'plasteel-armor', 'enchantment': 3}, 'helm': {'item': '" helm "'}, "           \
  "'gloves': {'item': 'plasteel-gauntlets'}, 'boots': {'item': 'plasteel-boots'}}, "
#define DUELIST                                                                                    \
  "'character': {'level': 14}, 'weapon': {'item': 'lightsaber'}, "                                 \
  "'skills': {'saber': 'expert', 'shii-cho': 'basic', 'makashi': 'expert', 'soresu': 'expert'}, "

static SpFigures
figures_of(const char *members)
{
  const SpBuild build = sp_test_build(members);
  SpFigures figures;

  sp_rules_means(&build, SP_RULES_GAME, build.form, &figures);
  return figures;
}

/* Every word of the target's dangers, a line of a table to a line. */
static char *
describe_dangers(const SpBuild *build, const GArray *stash)
{
  g_autoptr(SpDangers) dangers = sp_dangers_new(build, SP_RULES_GAME, stash);
  GString *text = g_string_new(dangers->summary);

  for (const SpDangerTable *part = dangers->parts; part < dangers->parts + SP_N_DANGER_PARTS;
       part++) {
    for (guint i = 0; i < part->lines->len; i++) {
      const SpDangerLine *line = &g_array_index(part->lines, SpDangerLine, i);

      g_string_append_printf(text, "\n%s. %s", line->title, line->note ? line->note : "");
      for (int cell = 0; cell < SP_DANGER_CELLS; cell++)
        g_string_append_printf(text, " | %s", line->cells[cell] ? line->cells[cell] : "");
    }
    g_string_append_printf(text, "\n%s", part->note ? part->note : "");
  }
  return g_string_free(text, FALSE);
}

static char *
dangers_of(const char *members)
{
  g_autoptr(SpBuildFile) file = sp_test_file(members);

  return describe_dangers(&file->build, file->stash);
}

static void
test_a_flayer_is_as_dangerous_as_its_saber(void)
{
  const SpFigures bare =
      figures_of(TROOPER("flack-helmet") "'target': {'monster': 'master-mind-flayer'}");
  const SpFigures geared = figures_of(
      TROOPER("flack-helmet") "'target': {'monster': 'master-mind-flayer', 'geared': true}");
  const SpFigures sealed =
      figures_of(TROOPER("plasteel-helm") "'target': {'monster': 'master-mind-flayer'}");

  g_assert_cmpfloat(bare.values[SP_FIGURE_DAMAGE_TAKEN_PER_ROUND], <, 2);
  g_assert_cmpfloat(geared.values[SP_FIGURE_DAMAGE_TAKEN_PER_ROUND], >, 25);
  g_assert_cmpfloat(bare.hazards.chances[SP_HAZARD_BRAIN_EATING], >, 0.1);
  g_assert_true(sealed.hazards.listed & SP_HAZARD_BIT(SP_HAZARD_BRAIN_EATING));
  g_assert_cmpfloat(sealed.hazards.chances[SP_HAZARD_BRAIN_EATING], ==, 0);
}

/* Each protection differs from the first in one thing, and each is asked about twice. */
static void
test_kept_damage_is_that_of_the_round(void)
{
  const SpBuild build = sp_test_build("'character': {'luck': 9}, 'target': {'monster': 'intoner'}");
  g_autoptr(SpRoundCache) cache = sp_round_cache_new(build.target.monster);
  SpProtection all[7];
  SpHero hero;

  sp_hero_init(&hero, &build, SP_RULES_GAME);

  const SpFormStatus status = sp_form_status(&hero, build.form);

  for (gsize i = 0; i < G_N_ELEMENTS(all); i++) {
    all[i] = sp_protection(&hero, &status, NULL);
    all[i].dodge_ac = -25;
    all[i].cover.ac = 20;
  }
  all[1].dodge_ac -= 5;
  all[2].cover.ac += 5;
  all[3].cover.dr[SP_BODY_PART_UPPER_TORSO] += 5;
  all[4].you.rolls_ac_twice = true;
  all[5].magic_dr += 3;
  sp_properties_add(&all[6].you.properties, SP_PROPERTY_DEFENSIVE_LUCK);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(all); i++) {
    const SpProtection *best = &all[i % G_N_ELEMENTS(all)];
    SpRound *round = sp_round_cache_get(cache, &hero, &status, best);
    SpProtection weaker = *best;
    double least = INFINITY;

    for (int span = 0; span <= best->cover.ac; span++, weaker.cover.ac--) {
      const SpCombatant you = sp_protection_combatant(&build.character, &weaker);

      least = fmin(least, sp_round_means(round, &you).damage);
      g_assert_cmpfloat(sp_round_cache_least_damage(cache, round, &build.character, best, span), ==,
                        least);
    }
  }
}

/* Three ways to the same numbers: the whole distribution, its moments, and the optimizer's means.
 */
static void
check_round(const SpBuild *build)
{
  g_autoptr(SpRoundCache) cache = sp_round_cache_new(build->target.monster);
  SpHazardChances hazards = {0};
  g_auto(SpArena) arena;
  double sd = 0;
  SpHero hero;

  sp_arena_init(&arena);
  sp_hero_init(&hero, build, SP_RULES_GAME);

  const SpFormStatus status = sp_form_status(&hero, build->form);
  const SpProtection protection = sp_protection(&hero, &status, NULL);
  const SpCombatant you = sp_protection_combatant(&build->character, &protection);
  SpRound *round = sp_round_cache_get(cache, &hero, &status, &protection);
  const double mean = sp_round_resolve(round, &you, &sd, &hazards).damage;
  const SpDist loss = sp_round_loss(round, &arena, &you);

  g_assert_cmpfloat_with_epsilon(sp_dist_mass(loss), 1, 1e-9);
  g_assert_cmpint(loss.min, >=, 0);
  g_assert_cmpfloat_with_epsilon(sp_dist_mean(loss), mean, 1e-6);
  g_assert_cmpfloat_with_epsilon(sp_dist_sd(loss), sd, 1e-4);
  g_assert_cmpfloat_with_epsilon(sp_round_means(round, &you).damage, mean, 1e-6);
  SP_FOR_HAZARDS (hazard, hazards.listed)
    g_assert_true(hazards.chances[hazard] >= 0 && hazards.chances[hazard] <= 1);
}

static void
test_every_monster_against_a_random_hero(void)
{
  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MONSTERS); i++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(i);
    SpBuild build = sp_test_random_build(rand);

    build.target.monster = sp_catalogue_monster(i);
    check_round(&build);

    g_autofree char *text = describe_dangers(&build, NULL);

    if (strstr(text, "nan ") || strstr(text, "inf ") || strstr(text, "(null)"))
      g_test_fail_printf("%s: %s", build.target.monster->id, text);
  }
}

/* The forms share one round, and a way is split on one rider alone. */
static void
test_the_damage_types_are_as_the_round_assumes(void)
{
  for (int i = 0; i < (int)sp_catalogue_count(SP_CATALOGUE_DAMAGE_TYPES); i++) {
    const SpAttackDamage *damage = sp_catalogue_record(SP_CATALOGUE_DAMAGE_TYPES, i);
    const SpAttack attack = {.damage = damage, .after_hit = damage};
    const SpGuards read = sp_monster_reads(&(SpMonster){"", .attacks = &attack, .n_attacks = 1});
    int n_ending = 0;

    g_assert_false(sp_properties_has(read.properties, SP_PROPERTY_REFLECTION));
    g_assert_false(sp_guards_has(&read, SP_GUARD_IMPROVED_REFLECTION));
    for (int rider = 0; rider < damage->harms.n_riders; rider++)
      n_ending += damage->harms.riders[rider].ends_round;
    g_assert_cmpint(n_ending, <=, 1);
    for (int extra = 0; extra < damage->harms.n_extras; extra++)
      g_assert_false(damage->harms.extras[extra].meets_dr);
  }
}

static void
test_named_hazards_come_first(void)
{
  g_assert_cmpuint(sp_catalogue_count(SP_CATALOGUE_HAZARDS), ==, SP_N_HAZARDS);
  for (int hazard = 0; sp_enum_id(SP_TYPE_HAZARD, hazard); hazard++)
    g_assert_cmpstr(sp_hazard_info(hazard)->id, ==, sp_enum_id(SP_TYPE_HAZARD, hazard));
}

static void
test_a_stated_weapon_settles_whether_it_has_a_saber(void)
{
  const SpBuild kit = sp_test_build("'target': {'monster': 'master-mind-flayer', 'geared': true}");
  const SpBuild stated = sp_test_build("'target': {'monster': 'soldier', 'geared': true, 'weapon': "
                                       "{'item': 'mace'}}, 'situation': {'target_saber': true}");

  g_assert_true(sp_build_target_has_saber(&kit));
  g_assert_false(sp_build_target_has_saber(&stated));
  g_assert_false(sp_build_target_arms(&stated).is_kit);
}

static void
test_makashi_cancels_its_second_blade(void)
{
  /* It hits whatever the form's AC, so only its damage differs. */
  const SpBuild build = sp_test_build(
      DUELIST "'target': {'monster': 'titan', 'weapon': {'item': 'double-lightsaber', "
              "'enchantment': 20, 'second_blade': true}}");
  SpFigures forms[SP_N_FORMS];

  sp_rules_means_all(&build, SP_RULES_GAME, forms);
  g_assert_cmpfloat(forms[SP_FORM_MAKASHI].values[SP_FIGURE_ENEMY_HIT_CHANCE], ==, 1);
  g_assert_cmpfloat(forms[SP_FORM_MAKASHI].values[SP_FIGURE_DAMAGE_TAKEN_PER_ROUND] + 60, <,
                    forms[SP_FORM_SHII_CHO].values[SP_FIGURE_DAMAGE_TAKEN_PER_ROUND]);
}

static void
test_a_deadly_hazard_says_what_stops_it(void)
{
  g_autofree char *open =
      dangers_of(TROOPER("flack-helmet") "'target': {'monster': 'master-mind-flayer'}");
  g_autofree char *owned =
      dangers_of(TROOPER("flack-helmet") "'target': {'monster': 'master-mind-flayer'}, "
                                         "'stash': [{'item': 'crystal-helm'}]");
  g_autofree char *sealed =
      dangers_of(TROOPER("plasteel-helm") "'target': {'monster': 'master-mind-flayer'}");
  g_autofree char *eye = dangers_of("'target': {'monster': 'floating-eye'}");
  g_autofree char *dragon = dangers_of("'target': {'monster': 'red-dragon'}");

  sp_assert_contains(open, "\nBrain eaten, 13% a round. A plasteel helm stops it.");
  sp_assert_contains(owned, "The crystal helm in your stash stops it.");
  sp_assert_contains(sealed, "brain eaten (your plasteel helm)");
  sp_assert_contains(eye, "each time that you attack. ");
  sp_assert_contains(eye, "free action");
  sp_assert_contains(dragon, "Breath (fire). No figure counts it. Soresu or Shien stops it.");
}

static void
test_spells_are_listed_largest_first(void)
{
  g_autofree char *text = dangers_of("'target': {'monster': 'elder-brain'}");

  sp_assert_contains(text, "| 49.9 | 25.1");
  sp_assert_contains(text, "\nPsi bolt. ");
  g_assert_true(strstr(text, "\nPsi bolt. ") < strstr(text, "\nOpen wounds. "));
}

static void
test_what_is_left_out_is_named(void)
{
  static const char *const cases[][2] = {
      {"'target': {'monster': 'red-dragon'}", "no figure counts its breath"},
      {"'target': {'monster': 'purple-worm'}", "only until it engulfs you"},
      {"'target': {'monster': 'purple-worm'}", "a share of your hit points"},
      {"'target': {'monster': 'arch-lich'}", "what it summons"},
      {"'target': {'monster': 'silverknight'}", "rules of its own"},
      {"'target': {'monster': 'glasya', 'geared': true}", "its weapon’s powers"},
      {"'target': {'monster': 'rust-monster'}", "harm that it does to your weapon"},
      {"'target': {'monster': 'floating-eye'}", "while you cannot see it"},
      {DUELIST "'target': {'monster': 'embraced-drowess'}", "switches off your saber"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    const SpBuild build = sp_test_build(cases[i][0]);
    g_autoptr(SpReport) report =
        sp_report_new(&build, (SpReportOptions){.forms_at = SP_RANK_UNSTATED}, NULL);
    g_autofree char *text = g_strjoinv("\n", report->not_modelled);

    sp_assert_contains(text, cases[i][1]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/incoming/a-flayer-is-as-dangerous-as-its-saber",
                  test_a_flayer_is_as_dangerous_as_its_saber);
  g_test_add_func("/incoming/every-monster-against-a-random-hero",
                  test_every_monster_against_a_random_hero);
  g_test_add_func("/incoming/the-damage-types-are-as-the-round-assumes",
                  test_the_damage_types_are_as_the_round_assumes);
  g_test_add_func("/incoming/named-hazards-come-first", test_named_hazards_come_first);
  g_test_add_func("/incoming/a-stated-weapon-settles-whether-it-has-a-saber",
                  test_a_stated_weapon_settles_whether_it_has_a_saber);
  g_test_add_func("/incoming/makashi-cancels-its-second-blade",
                  test_makashi_cancels_its_second_blade);
  g_test_add_func("/incoming/a-deadly-hazard-says-what-stops-it",
                  test_a_deadly_hazard_says_what_stops_it);
  g_test_add_func("/incoming/spells-are-listed-largest-first",
                  test_spells_are_listed_largest_first);
  g_test_add_func("/incoming/what-is-left-out-is-named", test_what_is_left_out_is_named);
  g_test_add_func("/incoming/kept-damage-is-that-of-the-round",
                  test_kept_damage_is_that_of_the_round);
  return g_test_run();
}
