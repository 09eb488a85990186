/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-form-notes.h"
#include "rules/explain/sp-kill-notes.h"
#include "rules/explain/sp-not-modelled.h"
#include "rules/explain/sp-trait-notes.h"
#include "rules/sp-report.h"
#include "support/sp-test-builds.h"

#include <math.h>

#define SABER "'weapon': {'item': 'lightsaber'}, "

static void
assert_obstacle(const char *members, SpRuleSet rules, SpForm form, const char *expected)
{
  const SpBuild build = sp_test_build(members);
  SpHero hero;

  sp_hero_init(&hero, &build, rules);

  g_autofree char *text = sp_form_describe_obstacle(&hero, form);

  g_assert_cmpstr(text, ==, expected);
}

static char *
not_modelled(const char *members)
{
  const SpBuild build = sp_test_build(members);
  SpHero hero;

  sp_hero_init(&hero, &build, SP_RULES_GAME);

  g_auto(GStrv) sentences = sp_not_modelled(&hero);

  return g_strjoinv("\n", sentences);
}

static const SpTraitNote *
find_note(const GArray *notes, SpTrait trait)
{
  for (guint i = 0; i < notes->len; i++)
    if (g_array_index(notes, SpTraitNote, i).trait == trait)
      return &g_array_index(notes, SpTraitNote, i);
  g_assert_not_reached();
}

static void
test_obstacles(void)
{
  const char *armored =
      SABER "'skills': {'juyo': 'basic'}, 'armor': {'body': {'item': 'ring-mail'}}";

  assert_obstacle(armored, SP_RULES_GAME, SP_FORM_JUYO,
                  "Blocked: ring mail is medium armor. You fight with no form.");
  assert_obstacle(armored, SP_RULES_WIKI, SP_FORM_JUYO,
                  "Blocked: ring mail is medium armor. You fight in Shii-Cho.");
  assert_obstacle(armored, SP_RULES_GAME, SP_FORM_ATARU,
                  "Untrained: it needs Basic. You fight in Shii-Cho.");
  assert_obstacle(armored, SP_RULES_GAME, SP_FORM_SHII_CHO, NULL);
  assert_obstacle("'weapon': {'artifact': 'infinitys-mirrored-arc'}", SP_RULES_GAME, SP_FORM_ATARU,
                  "Untrained: it needs Basic. You fight in Niman.");
}

static void
test_meeting_a_condition_raises_damage(void)
{
  SpBuild build = sp_test_build(SABER "'character': {'level': 14}");
  SpFormSet waiting = 0;
  SpHero hero;

  sp_rules_train_forms(&build, SP_RULES_GAME, SP_RANK_EXPERT);
  sp_hero_init(&hero, &build, SP_RULES_GAME);
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    SpBuild met;
    SpFigures before;
    SpFigures after;

    if (!sp_form_unmet_condition(&hero, form, &met))
      continue;
    waiting |= SP_BIT(form);
    sp_rules_means(&build, SP_RULES_GAME, form, &before);
    sp_rules_means(&met, SP_RULES_GAME, form, &after);
    g_assert_cmpfloat(after.values[SP_FIGURE_DAMAGE_PER_HIT], >,
                      before.values[SP_FIGURE_DAMAGE_PER_HIT]);
  }
  g_assert_cmpuint(waiting, ==,
                   SP_BIT(SP_FORM_ATARU) | SP_BIT(SP_FORM_SHIEN) | SP_BIT(SP_FORM_DJEM_SO) |
                       SP_BIT(SP_FORM_NIMAN) | SP_BIT(SP_FORM_JUYO));
}

static void
test_forms_at_leaves_problems_alone(void)
{
  const SpBuild build = sp_test_build(SABER "'form': 'makashi'");
  g_autoptr(SpReport) report =
      sp_report_new(&build, (SpReportOptions){SP_RULES_GAME, SP_RANK_EXPERT}, NULL);

  g_assert_null(report->problems[0]);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    g_assert_cmpint(report->forms[form].active, ==, form);
  g_assert_cmpfloat(report->forms[SP_FORM_SORESU].values[SP_FIGURE_COUNTER_CHANCE], ==, 0.25);
}

static void
test_covered_artifacts_raise_no_alarm(void)
{
  g_autofree char *annulus =
      not_modelled("'weapon': {'artifact': 'annulus'}, 'target': {'monster': 'jackal'}");
  g_autofree char *rakuyo = not_modelled("'character': {'insight': 19}, 'weapon': {'item': "
                                         "'rakuyo'}, 'target': {'monster': 'jackal'}");
  g_autofree char *excalibur =
      not_modelled("'weapon': {'artifact': 'excalibur'}, 'target': {'monster': 'jackal'}");

  g_assert_cmpstr(annulus, ==, "");
  g_assert_cmpstr(excalibur, ==, "");
  g_assert_cmpstr(rakuyo, ==, "");
}

static void
test_what_is_left_out_is_named(void)
{
  g_autofree char *text = not_modelled(
      "'character': {'insight': 20}, 'weapon': {'artifact': 'nighthorn'}, 'offhand': {'item': "
      "'rakuyo'}, "
      "'armor': {'cloak': {'item': 'cloak-of-displacement'}}, 'target': {'monster': 'changed'}");

  g_assert_nonnull(strstr(text, "Nighthorn: the damage that its hits do to you"));
  g_assert_nonnull(strstr(text, "Rakuyo: what it gains from insight"));
  g_assert_nonnull(strstr(text, "displaced image"));
}

static void
test_omissions_mark_only_what_they_move(void)
{
  const SpBuild build = sp_test_build("'armor': {'cloak': {'item': 'cloak-of-displacement'}}, "
                                      "'target': {'monster': 'jackal'}");
  g_autoptr(SpReport) report =
      sp_report_new(&build, (SpReportOptions){.forms_at = SP_RANK_UNSTATED}, NULL);
  g_auto(GStrv) about_being_hit =
      sp_omissions_list_about(report->omissions, sp_figure_aspects(SP_FIGURE_ENEMY_HIT_CHANCE));

  g_assert_true(sp_omissions_move(report->omissions, SP_FIGURE_DAMAGE_TAKEN_PER_TURN));
  g_assert_false(sp_omissions_move(report->omissions, SP_FIGURE_AC));
  g_assert_false(sp_omissions_move(report->omissions, SP_FIGURE_DAMAGE_PER_TURN));
  g_assert_cmpuint(g_strv_length(about_being_hit), ==, 1);
  g_assert_nonnull(strstr(about_being_hit[0], "displaced image"));
}

static void
test_trait_notes(void)
{
  SpBuild build = sp_test_build("'character': {'role': 'barbarian', 'level': 10}, "
                                "'weapon': {'item': 'battle-axe'}, 'target': {'ac': 20}");
  g_autoptr(GArray) locked = sp_trait_notes_new(&build, SP_RULES_GAME, SP_SLOT_WEAPON);

  g_assert_cmpint(find_note(locked, SP_TRAIT_HEW)->state, ==, SP_TRAIT_STATE_LOCKED);
  g_assert_cmpstr(find_note(locked, SP_TRAIT_HEW)->hint, ==, "Needs Skilled in axe");

  build.skills[sp_test_skill("axe")] = SP_RANK_SKILLED;

  g_autoptr(GArray) skilled = sp_trait_notes_new(&build, SP_RULES_GAME, SP_SLOT_WEAPON);
  const SpTraitNote *hew = find_note(skilled, SP_TRAIT_HEW);

  g_assert_cmpint(hew->state, ==, SP_TRAIT_STATE_NOT_CHOSEN);
  g_assert_cmpstr(hew->rate, ==, "10%");
  g_assert_cmpstr(hew->hint, ==, "At Expert: always");
  /* A tenth of 1d8+1d4 and 2 for the skill, on one sure hit a turn. */
  g_assert_cmpfloat_with_epsilon(hew->damage_per_turn, 0.9, 1e-9);
}

static void
test_figure_notation(void)
{
  static const struct {
    SpFigure figure;
    double value;
    const char *text;
  } examples[] = {
      {SP_FIGURE_TO_HIT, 41.5, "+41.5"},
      {SP_FIGURE_AC, -7, "-7"},
      {SP_FIGURE_HIT_CHANCE, 0.95, "95%"},
      {SP_FIGURE_HIT_CHANCE, 0.99999, "99.9%"},
      {SP_FIGURE_HIT_CHANCE, 0.00001, "0.1%"},
      {SP_FIGURE_DAMAGE_PER_TURN, -1e-12, "0.0"},
      {SP_FIGURE_ATTACKS_TO_KILL, INFINITY, "never"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autofree char *text = sp_figure_format(examples[i].figure, examples[i].value);

    g_assert_cmpstr(text, ==, examples[i].text);
  }
  g_assert_cmpint(sp_figure_compare(SP_FIGURE_AC, -7, 3), >, 0);
  g_assert_cmpint(sp_figure_compare(SP_FIGURE_SPEED, 6, 12), <, 0);
}

static const char *
cause_of_kill(const char *rank, const char *monster)
{
  g_autofree char *members = g_strdup_printf(
      "'character': {'role': 'barbarian', 'level': 14}, 'skills': {'farm-implements': '%s'}, "
      "'weapon': {'item': 'sickle', 'material': 'leather'}, 'target': {'monster': '%s', 'ac': 10}",
      rank, monster);
  const SpBuild build = sp_test_build(members);
  g_autoptr(SpReport) report = sp_report_new(&build, (SpReportOptions){.fights = true}, NULL);

  return sp_describe_kill_without_damage(&report->forms[build.form]);
}

static void
test_a_kill_without_damage_has_its_cause(void)
{
  g_assert_nonnull(strstr(cause_of_kill("skilled", "uvuudaum"), "wounds bleed"));
  g_assert_null(cause_of_kill("basic", "uvuudaum"));
  g_assert_null(cause_of_kill("skilled", "newt"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/notes/omissions-mark-only-what-they-move",
                  test_omissions_mark_only_what_they_move);
  g_test_add_func("/notes/a-kill-without-damage-has-its-cause",
                  test_a_kill_without_damage_has_its_cause);
  g_test_add_func("/notes/obstacles", test_obstacles);
  g_test_add_func("/notes/meeting-a-condition-raises-damage",
                  test_meeting_a_condition_raises_damage);
  g_test_add_func("/notes/forms-at-leaves-problems-alone", test_forms_at_leaves_problems_alone);
  g_test_add_func("/notes/covered-artifacts-raise-no-alarm", test_covered_artifacts_raise_no_alarm);
  g_test_add_func("/notes/what-is-left-out-is-named", test_what_is_left_out_is_named);
  g_test_add_func("/notes/trait-notes", test_trait_notes);
  g_test_add_func("/notes/figure-notation", test_figure_notation);
  return g_test_run();
}
