/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-legality.h"
#include "rules/explain/sp-body-notes.h"
#include "rules/explain/sp-property-notes.h"
#include "rules/sp-report.h"
#include "support/sp-test-builds.h"

#include <string.h>

/* The figures are held to the game's in tests/cases/body.jsonl. These are for what is said of them.
 */

enum {
  N_BUILDS = 400,
};

#define CASTER                                                                                     \
  "'character': {'level': 14, 'attributes': {'int': 14}, 'pack': 200}, 'spells': ['force-bolt']"

static SpBody
body_of(const char *members)
{
  const SpBuild build = sp_test_build(members);
  SpBody body;

  sp_rules_body(&build, SP_RULES_GAME, &body);
  return body;
}

static void
assert_note(const char *members, SpProperty property, SpPropertyState state, const char *source)
{
  const SpBuild build = sp_test_build(members);
  SpHero hero;

  sp_hero_init(&hero, &build, SP_RULES_GAME);

  g_autoptr(GArray) notes = sp_property_notes_new(&hero);

  for (guint i = 0; i < notes->len; i++) {
    const SpPropertyNote *note = &g_array_index(notes, SpPropertyNote, i);

    if (note->property == property) {
      g_assert_cmpint(note->state, ==, state);
      g_assert_cmpstr(note->source, ==, source);
      return;
    }
  }
  g_assert_not_reached();
}

static void
assert_problem(const char *members, const char *words)
{
  const SpBuild build = sp_test_build(members);
  SpHero hero;

  sp_hero_init(&hero, &build, SP_RULES_GAME);

  g_auto(GStrv) problems = sp_legality_problems(&hero);

  g_assert_cmpuint(g_strv_length(problems), ==, 1);
  g_assert_nonnull(strstr(problems[0], words));
}

static void
test_terms_sum_to_their_figures(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int i = 0; i < N_BUILDS; i++) {
    const SpBuild build = sp_test_random_build(rand);
    const SpSpell *spell =
        sp_catalogue_record(SP_CATALOGUE_SPELLS, i % (int)sp_catalogue_count(SP_CATALOGUE_SPELLS));
    g_autoptr(GArray) spell_terms = sp_terms_new();
    SpHero hero;

    sp_hero_init(&hero, &build, SP_RULES_GAME);
    for (SpBodyFigure figure = 0; figure < SP_N_BODY_FIGURES; figure++) {
      g_autoptr(GArray) terms = sp_terms_new();
      const double value = sp_body_figure(&hero, figure, terms);

      g_assert_cmpfloat_with_epsilon(sp_terms_total(terms), value, 1e-9);
    }

    const SpCast cast = sp_cast(&hero, spell, spell_terms);

    g_assert_cmpfloat_with_epsilon(sp_terms_total(spell_terms), cast.failure, 1e-9);
  }
}

static void
test_notes_agree_with_the_properties(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (int i = 0; i < N_BUILDS; i++) {
    const SpBuild build = sp_test_random_build(rand);
    SpPropertySet noted = {0};
    SpHero hero;

    sp_hero_init(&hero, &build, SP_RULES_GAME);

    g_autoptr(GArray) notes = sp_property_notes_new(&hero);
    const SpPropertySet held = sp_properties_for_combat(hero.you.properties);

    for (guint j = 0; j < notes->len; j++)
      if (g_array_index(notes, SpPropertyNote, j).state <= SP_PROPERTY_STATE_TEMPORARY)
        sp_properties_add(&noted, g_array_index(notes, SpPropertyNote, j).property);
    g_assert_cmpmem(&noted, sizeof noted, &held, sizeof held);
  }
}

static void
test_each_property_names_its_source(void)
{
  assert_note(
      "'amulet': {'item': 'amulet-of-nullify-magic'}, 'carried': [{'artifact': 'lyre-of-orpheus'}]",
      SP_PROPERTY_MAGIC_RESISTANCE, SP_PROPERTY_STATE_HELD,
      "From your amulet of nullify magic and carrying The Lyre of Orpheus.");
  assert_note("'character': {'intrinsics': ['fire-resistance']}", SP_PROPERTY_FIRE_RESISTANCE,
              SP_PROPERTY_STATE_TEMPORARY,
              "An intrinsic. If it came from an ordinary corpse, it wears off.");
  assert_note("'character': {'intrinsics': ['invisibility']}, 'armor': {'cloak': {'item': "
              "'mummy-wrapping'}}",
              SP_PROPERTY_INVISIBILITY, SP_PROPERTY_STATE_BLOCKED,
              "From an intrinsic, but blocked by your mummy wrapping.");
  assert_note("'character': {'race': 'vampire'}", SP_PROPERTY_COLD_RESISTANCE,
              SP_PROPERTY_STATE_LACKING, "You lack it until level 11.");
}

static void
test_a_change_names_its_costs(void)
{
  const SpBody light =
      body_of(CASTER ", 'armor': {'cloak': {'item': 'cloak-of-magic-resistance'}}");
  const SpBody heavy = body_of(
      CASTER ", 'armor': {'body': {'item': 'ring-mail'}, 'belt': {'item': 'belt-of-weight'}}");
  const SpBodyChange worse = sp_body_change(&light, &heavy);
  const SpBodyChange better = sp_body_change(&heavy, &light);
  g_auto(GStrv) costs = sp_body_change_list_costs(&worse);
  g_auto(GStrv) no_gains = sp_body_change_list_gains(&worse);
  g_auto(GStrv) gains = sp_body_change_list_gains(&better);

  g_assert_cmpstrv(
      costs, ((const char *[]){"blocks Shien, Djem So, Niman and Juyo", "loses magic resistance",
                               "leaves you stressed", "force bolt fails 83%, not 8%", NULL}));
  g_assert_null(no_gains[0]);
  g_assert_cmpuint(g_strv_length(gains), ==, 4);
}

static void
test_load_limits_are_the_last_weight_of_each_step(void)
{
  SpCharacter character = {.pack = {true, 0}};

  for (int capacity = 60; capacity < 70; capacity++) {
    for (SpEncumbrance step = 0; step < SP_ENCUMBRANCE_OVERLOADED; step++) {
      const int limit = sp_load_limit(capacity, step);

      g_assert_cmpint(sp_load(&character, limit, capacity).encumbrance, ==, step);
      g_assert_cmpint(sp_load(&character, limit + 1, capacity).encumbrance, ==, step + 1);
    }
  }
}

static void
test_saber_turns(void)
{
  /* At normal speed with one blade, a turn is one blow, which always lands. */
  const SpBuild build =
      sp_test_build("'character': {'level': 30}, 'skills': {'saber': 'expert', 'shii-cho': "
                    "'basic', 'djem-so': 'expert'}, "
                    "'weapon': {'item': 'lightsaber'}, 'target': {'monster': 'jackal', 'ac': 20}");
  SpFigures plain;
  SpFigures countering;

  sp_rules_means(&build, SP_RULES_GAME, SP_FORM_SHII_CHO, &plain);
  sp_rules_means(&build, SP_RULES_GAME, SP_FORM_DJEM_SO, &countering);
  g_assert_cmpfloat_with_epsilon(plain.charge.turns, 150000 / 101.0, 1e-6);
  /* A jackal bites once a turn. */
  g_assert_cmpfloat_with_epsilon(countering.charge.turns,
                                 150000 / (101 + 100 * countering.values[SP_FIGURE_COUNTER_CHANCE]),
                                 1e-6);
  g_assert_cmpfloat(countering.charge.turns, <, plain.charge.turns);
}

static void
test_problems(void)
{
  assert_problem("'character': {'pack': 1500}", "overtaxed");
  assert_problem("'character': {'pack': 20000}", "overloaded");
  assert_problem("'character': {'breath': 'fire'}", "Only a half-dragon");
  assert_problem("'character': {'race': 'half-dragon', 'breath': 'random'}", "never has");
  assert_problem("'character': {'attributes': {'str': 3}}, 'spells': ['sleep']", "too weak");
  assert_problem("'weapon': {'item': 'mace', 'hilt': 'curved'}", "Mace cannot have");
  assert_problem("'carried': [{'item': 'club', 'coating': 'poisoned'}]", "Club cannot have");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/body/terms-sum-to-their-figures", test_terms_sum_to_their_figures);
  g_test_add_func("/body/notes-agree-with-the-properties", test_notes_agree_with_the_properties);
  g_test_add_func("/body/each-property-names-its-source", test_each_property_names_its_source);
  g_test_add_func("/body/a-change-names-its-costs", test_a_change_names_its_costs);
  g_test_add_func("/body/load-limits", test_load_limits_are_the_last_weight_of_each_step);
  g_test_add_func("/body/saber-turns", test_saber_turns);
  g_test_add_func("/body/problems", test_problems);
  return g_test_run();
}
