/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/skills/sp-outlook-notes.h"
#include "optimize/skills/sp-races.h"
#include "rules/character/sp-legality.h"
#include "rules/character/sp-skill-slots.h"
#include "rules/sp-report.h"
#include "support/sp-test-builds.h"

#define NOVICE                                                                                     \
  "'character': {'level': 3, 'attributes': {'str': 18, 'dex': 18, 'con': 16}}, "                   \
  "'target': {'monster': 'troll'}, "

enum {
  FIGHTS = SP_DUEL_QUICK_FIGHTS,
};

static SpOutlook *
look_ahead(const char *members, int level)
{
  const SpBuild build = sp_test_build(members);

  return sp_outlook_new(&build, SP_RULES_GAME, (SpOutlookOptions){level, NULL, FIGHTS}, NULL);
}

static void
assert_legal(const SpBuild *build)
{
  SpHero hero;

  sp_hero_init(&hero, build, SP_RULES_GAME);

  g_auto(GStrv) problems = sp_legality_problems(&hero);

  g_assert_cmpstr(problems[0], ==, NULL);
}

static void
test_goals_equal_their_duels(void)
{
  g_autoptr(SpOutlook) outlook = look_ahead(NOVICE "'weapon': {'item': 'lightsaber'}", 14);

  g_assert_cmpint(outlook->n_goals, ==, SP_N_FORMS);
  for (const SpFormGoal *goal = outlook->goals; goal < outlook->goals + SP_N_FORMS; goal++) {
    SpBuild build = outlook->build;

    memcpy(build.skills, goal->skills, sizeof build.skills);
    assert_legal(&build);

    g_autofree SpDuels *duels =
        sp_duels_new(&build, SP_RULES_GAME,
                     (SpDuelOptions){.fights = FIGHTS, .forms = SP_BIT(goal->form)}, NULL);

    g_assert_cmpint(goal->rank, ==, SP_RANK_EXPERT);
    g_assert_cmpfloat(goal->duel.win_chance.mean, ==, duels->shown[goal->form].win_chance.mean);
    g_assert_cmpfloat(goal->duel.hp_lost.mean, ==, duels->shown[goal->form].hp_lost.mean);
  }
  g_assert_cmpint(sp_duel_compare(&outlook->planned, &outlook->untrained), >, 0);
}

static void
test_steps_reach_the_plan(void)
{
  for (int level = 3; level <= 15; level += 4) {
    g_autoptr(SpOutlook) outlook = look_ahead(NOVICE "'weapon': {'item': 'lightsaber'}", level);
    SpBuild build = sp_test_build(NOVICE "'weapon': {'item': 'lightsaber'}");

    g_assert_cmpuint(outlook->steps->len, >, 0);
    for (guint i = 0; i < outlook->steps->len; i++) {
      const SpAdvance advance = g_array_index(outlook->steps, SpScheduleStep, i).advance;

      build.skills[advance.skill] = advance.rank;
      build.character.level = MAX(build.character.level, advance.level);
      assert_legal(&build);
    }
    g_assert_cmpint(build.character.level, <=, level);
    g_assert_cmpmem(build.skills, sizeof build.skills, outlook->build.skills, sizeof build.skills);
    g_assert_cmpint(outlook->slots_left, ==,
                    sp_skill_slots_earned(build.character.role, level) -
                        sp_skill_slots_spent(&build));
  }
}

static void
test_blocked_forms_are_named(void)
{
  g_autoptr(SpOutlook) outlook = look_ahead(
      NOVICE "'weapon': {'item': 'lightsaber'}, 'armor': {'body': {'item': 'plate-mail'}}", 14);
  g_autofree char *advice = sp_outlook_describe(outlook);

  g_assert_true(SP_HAS(outlook->blocked, SP_FORM_DJEM_SO));
  g_assert_false(SP_HAS(outlook->blocked, outlook->picks[0].form));
  g_assert_nonnull(strstr(advice, "Your body armor blocks"));
}

static void
test_without_a_saber(void)
{
  g_autoptr(SpOutlook) outlook = look_ahead(NOVICE "'weapon': {'item': 'broadsword'}", 14);

  g_assert_cmpint(outlook->n_picks, ==, 0);
  g_assert_cmpint(outlook->build.skills[sp_test_skill("broadsword")], ==, SP_RANK_EXPERT);
  g_assert_cmpint(sp_duel_compare(&outlook->planned, &outlook->untrained), >, 0);
}

static void
test_races(void)
{
  static const int levels[SP_N_STAGES] = {1, 14, 30};
  g_autoptr(GPtrArray) races = sp_races_list();

  g_assert_cmpuint(races->len, >, 1);
  for (guint i = 0; i < races->len * SP_N_STAGES; i++) {
    const SpStage *stage = sp_stage_get((int)i % SP_N_STAGES);
    const SpRole *role = races->pdata[i / SP_N_STAGES];
    g_autoptr(SpOutlook) outlook = sp_race_outlook_new(role, stage, SP_RULES_GAME, NULL);
    g_autofree char *picks = sp_outlook_describe_picks(outlook);
    g_autofree char *result = sp_outlook_describe_result(&outlook->planned);
    const SpObjective objective = {SP_GOAL_WIN, SP_RULES_GAME, NULL, SP_RACE_FIGHTS};
    double wins = 0;

    g_test_message("%s, level %d: %s. %s", role->id, levels[i % SP_N_STAGES], picks, result);
    g_assert_cmpint(outlook->build.character.level, ==, levels[i % SP_N_STAGES]);
    assert_legal(&outlook->build);
    for (int trial = 0; trial < outlook->n_judged; trial++) {
      SpBuild build = outlook->build;

      build.target = outlook->trials[trial].target;
      for (int pick = 0; pick < outlook->n_picks; pick++)
        if (outlook->picks[pick].serves >> trial & 1)
          build.form = outlook->picks[pick].form;
      wins += sp_objective_score(&objective, &build, NULL).win_chance.mean / outlook->n_judged;
    }
    g_assert_cmpfloat_with_epsilon(outlook->planned.win_chance.mean, wins, 1e-9);
  }
}

static void
test_cancel(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  const SpBuild build = sp_test_build(NOVICE "'weapon': {'item': 'lightsaber'}");

  g_cancellable_cancel(cancellable);
  g_assert_null(
      sp_outlook_new(&build, SP_RULES_GAME, (SpOutlookOptions){14, NULL, FIGHTS}, cancellable));
}

/* Ataru ties with Djem So here and saves two hit points, but it wins a little less often. */
static void
test_no_slots_go_to_a_form_that_does_no_better(void)
{
  const SpBuild build = sp_test_build(
      "'character': {'role': 'anachrononaut', 'race': 'human', 'gender': 'male', 'alignment': "
      "'neutral', 'level': 20, 'luck': 1, 'protection': 0, 'speed': 'fast', 'attributes': "
      "{'str': 18, 'dex': 18, 'con': 17, 'int': 18, 'wis': 15, 'cha': 14}, 'hp': 178, 'pack': "
      "111}, 'skills': {'shii-cho': 'skilled', 'shien': 'skilled', 'djem-so': 'skilled', "
      "'quarterstaff': 'expert'}, 'form': 'djem-so', 'weapon': {'item': 'double-lightsaber', "
      "'enchantment': 5, 'buc': 'blessed', 'second_blade': true}, 'armor': {'body': {'item': "
      "'jumpsuit', 'enchantment': 4, 'buc': 'blessed'}, 'cloak': {'item': "
      "'cloak-of-protection', 'material': 'leather', 'enchantment': 1}, 'shirt': {'item': "
      "'bodyglove'}, 'helm': {'item': 'plasteel-helm'}, 'gloves': {'item': "
      "'gauntlets-of-power', 'enchantment': 2, 'erosion': 1}, 'boots': {'item': 'speed-boots', "
      "'enchantment': 3, 'buc': 'blessed'}}, 'rings': [{'item': 'ring-of-protection', "
      "'enchantment': -1, 'buc': 'cursed'}, {'item': 'ring-of-increase-accuracy', "
      "'enchantment': 3}], 'target': {'monster': 'elder-brain'}");
  g_autoptr(SpOutlook) outlook =
      sp_outlook_new(&build, SP_RULES_GAME, (SpOutlookOptions){30, NULL, SP_DUEL_FIGHTS}, NULL);

  g_assert_cmpint(outlook->picks[0].form, ==, SP_FORM_DJEM_SO);
  g_assert_cmpint(outlook->picks[0].cost, ==, 0);
  g_assert_cmpfloat(outlook->planned.win_chance.mean, >=, outlook->untrained.win_chance.mean);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_test_add_func("/outlook/goals-equal-their-duels", test_goals_equal_their_duels);
  g_test_add_func("/outlook/steps-reach-the-plan", test_steps_reach_the_plan);
  g_test_add_func("/outlook/blocked-forms-are-named", test_blocked_forms_are_named);
  g_test_add_func("/outlook/without-a-saber", test_without_a_saber);
  g_test_add_func("/outlook/cancel", test_cancel);
  g_test_add_func("/outlook/races", test_races);
  g_test_add_func("/outlook/no-slots-go-to-a-form-that-does-no-better",
                  test_no_slots_go_to_a_form_that_does_no_better);
  return g_test_run();
}
