/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "optimize/skills/sp-schedule.h"
#include "plan/sp-presets.h"
#include "rules/character/sp-legality.h"
#include "rules/character/sp-skill-slots.h"
#include "rules/sp-report.h"
#include "support/sp-test-builds.h"

#define STUDENT(level, skills)                                                                     \
  "'character': {'level': " #level ", 'attributes': {'str': 16, 'dex': 18}}, "                     \
  "'weapon': {'item': 'lightsaber'}, 'form': 'makashi', 'skills': {" skills "}"

static const SpRankedAdvance *
find_advance(const GArray *advances, SpSkill skill)
{
  for (guint i = 0; i < advances->len; i++) {
    if (g_array_index(advances, SpRankedAdvance, i).advance.skill == skill)
      return &g_array_index(advances, SpRankedAdvance, i);
  }
  return NULL;
}

static double
damage(const SpBuild *build, SpForm form)
{
  SpFigures figures;

  sp_rules_means(build, SP_RULES_GAME, form, &figures);
  return figures.values[SP_FIGURE_DAMAGE_PER_TURN];
}

/* "level:skill:rank" for each step, with a star if it is added. */
static char *
describe_schedule(const SpSchedule *schedule)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < schedule->steps->len; i++) {
    const SpScheduleStep *step = &g_array_index(schedule->steps, SpScheduleStep, i);

    g_string_append_printf(text, "%s%d:%s:%c%s", i ? " " : "", step->advance.level,
                           sp_catalogue_skill(step->advance.skill)->id,
                           "rubsemg"[step->advance.rank], step -> is_added ? "*" : "");
  }
  return g_string_free(text, FALSE);
}

static void
assert_schedule(const char *members, SpRuleSet rules, const char *expected, int saved)
{
  SpBuild build = sp_test_build(members);
  g_autoptr(SpSchedule) schedule = sp_schedule_new(&build, rules);
  g_autofree char *text = describe_schedule(schedule);

  g_assert_cmpstr(text, ==, expected);
  g_assert_cmpint(schedule->slots_saved, ==, saved);
}

static void
test_advances_are_ranked_by_gain_a_slot(void)
{
  SpBuild build =
      sp_test_build(STUDENT(4, "'saber': 'skilled', 'shii-cho': 'basic', 'makashi': 'basic'"));
  g_autoptr(GArray) advances = sp_advances_rank(&build, SP_RULES_GAME, SP_GOAL_MOST_DAMAGE);
  const SpRankedAdvance *ranked = &g_array_index(advances, SpRankedAdvance, 0);
  SpBuild advanced = build;

  advanced.skills[SP_SKILL_MAKASHI] = SP_RANK_SKILLED;
  g_assert_cmpint(ranked->advance.skill, ==, SP_SKILL_MAKASHI);
  g_assert_cmpint(ranked->advance.rank, ==, SP_RANK_SKILLED);
  g_assert_cmpint(ranked->advance.cost, ==, 1);
  /* Five slots are spent, and a human has six at level 5. */
  g_assert_cmpint(ranked->advance.level, ==, 5);
  g_assert_cmpfloat_with_epsilon(
      ranked->gain, damage(&advanced, SP_FORM_MAKASHI) - damage(&build, SP_FORM_MAKASHI), 1e-9);

  for (guint i = 1; i < advances->len; i++)
    g_assert_cmpfloat(ranked[i].gain / ranked[i].advance.cost, <=,
                      ranked[i - 1].gain / ranked[i - 1].advance.cost);
  g_assert_cmpint(find_advance(advances, SP_SKILL_SABER)->advance.cost, ==, 3);
  g_assert_true(find_advance(advances, SP_SKILL_SABER)->opens_forms);
  g_assert_false(ranked->opens_forms);
  g_assert_null(find_advance(advances, sp_test_skill("whip")));
}

static void
test_defence_ranks_soresu_first(void)
{
  SpBuild build = sp_test_build(STUDENT(10, "'saber': 'expert', 'shii-cho': 'basic'"));
  g_autoptr(GArray) advances = NULL;

  build.character.attributes[SP_ATTRIBUTE_INT] = 18;
  advances = sp_advances_rank(&build, SP_RULES_GAME, SP_GOAL_LEAST_TAKEN);
  g_assert_cmpint(g_array_index(advances, SpRankedAdvance, 0).advance.skill, ==, SP_SKILL_SORESU);
  g_assert_cmpfloat(g_array_index(advances, SpRankedAdvance, 0).gain, >, 0);
}

static void
test_a_gun_asks_for_its_skill(void)
{
  SpBuild build = sp_test_build("'character': {'level': 6}, 'skills': {'firearms': 'basic'}, "
                                "'ranged': {'weapon': {'item': 'hand-blaster'}}");
  g_autoptr(GArray) advances = sp_advances_rank(&build, SP_RULES_GAME, SP_GOAL_MOST_DAMAGE);
  const SpRankedAdvance *first = &g_array_index(advances, SpRankedAdvance, 0);

  g_assert_cmpstr(sp_catalogue_skill(first->advance.skill)->id, ==, "firearms");
  g_assert_true(first->is_for_shooting);
  build.skills[first->advance.skill] = SP_RANK_SKILLED;
  g_assert_cmpfloat(
      first->after.dealt, ==,
      sp_rules_shooting(&build, SP_RULES_GAME).values[SP_SHOT_FIGURE_DAMAGE_PER_TURN]);
}

static bool
can_advance(const char *members, SpRuleSet rules, SpSkill skill)
{
  SpBuild build = sp_test_build(members);
  SpAdvance advance;
  SpHero hero;

  sp_hero_init(&hero, &build, rules);
  return sp_advance_next(&hero, skill, &advance);
}

static void
test_advances_wait_for_what_comes_first(void)
{
  g_assert_false(can_advance(STUDENT(9, ""), SP_RULES_GAME, SP_SKILL_SHII_CHO));
  g_assert_true(can_advance(STUDENT(9, "'saber': 'basic'"), SP_RULES_GAME, SP_SKILL_SHII_CHO));
  g_assert_false(can_advance(STUDENT(9, "'saber': 'basic'"), SP_RULES_GAME, SP_SKILL_ATARU));
  g_assert_true(can_advance(STUDENT(9, "'saber': 'basic'"), SP_RULES_WIKI, SP_SKILL_ATARU));
  g_assert_false(can_advance(
      STUDENT(30,
              "'saber': 'expert', 'shii-cho': 'basic', 'shien': 'skilled', 'djem-so': 'skilled'"),
      SP_RULES_GAME, SP_SKILL_SHIEN));
  g_assert_false(can_advance("'character': {'race': 'android'}, 'skills': {'long-sword': 'basic'}",
                             SP_RULES_GAME, SP_SKILL_SHII_CHO));
}

static void
test_schedule_adds_what_comes_first(void)
{
  assert_schedule(STUDENT(9, "'makashi': 'skilled'"), SP_RULES_GAME,
                  "2:saber:b* 2:shii-cho:b* 3:makashi:b 4:saber:s* 5:makashi:s", 0);
  assert_schedule(STUDENT(9, "'saber': 'basic', 'makashi': 'basic'"), SP_RULES_WIKI,
                  "2:saber:b 2:makashi:b", 0);
}

static void
test_schedule_takes_the_saving(void)
{
  assert_schedule(
      STUDENT(30, "'saber': 'expert', 'shii-cho': 'basic', 'shien': 'expert', 'djem-so': 'expert'"),
      SP_RULES_GAME,
      "2:saber:b 2:shii-cho:b 4:saber:s 6:saber:e 6:shien:b 7:djem-so:b 8:shien:s 8:djem-so:s", 4);
}

static void
test_schedule_marks_what_no_level_affords(void)
{
  SpBuild build = sp_test_build("'character': {'race': 'elf'}, 'skills': {'saber': 'expert'}");
  g_autoptr(SpSchedule) schedule = NULL;

  for (SpSkill form = 0; form < SP_N_FORMS; form++)
    build.skills[form] = SP_RANK_EXPERT;
  schedule = sp_schedule_new(&build, SP_RULES_GAME);
  g_assert_cmpint(schedule->slots, ==, 6 + 28);
  g_assert_cmpint(
      g_array_index(schedule->steps, SpScheduleStep, schedule->steps->len - 1).advance.level, ==,
      0);
}

/* Plays the schedule from level 1, with the game's own checks at each step. */
static void
assert_schedule_can_be_played(const SpBuild *aim)
{
  g_autoptr(SpSchedule) schedule = sp_schedule_new(aim, SP_RULES_GAME);
  SpBuild build = *aim;
  SpHero wanted;
  SpHero hero;

  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++) {
    SpRank start = sp_skill_starting_rank(aim->character.role, skill);

    build.skills[skill] = start >= SP_RANK_BASIC ? start : SP_RANK_UNSTATED;
  }
  build.character.level = 1;
  for (guint i = 0; i < schedule->steps->len; i++) {
    const SpAdvance *step = &g_array_index(schedule->steps, SpScheduleStep, i).advance;
    SpAdvance next;

    sp_hero_init(&hero, &build, SP_RULES_GAME);
    g_assert_true(sp_advance_next(&hero, step->skill, &next));
    g_assert_cmpint(step->rank, ==, next.rank);
    g_assert_cmpint(step->level, ==, next.level);
    build.skills[step->skill] = step->rank;
    sp_hero_init(&hero, &build, SP_RULES_GAME);
    g_assert_true(sp_legality_check_skill(&hero, step->skill, NULL));
  }

  sp_hero_init(&hero, &build, SP_RULES_GAME);
  sp_hero_init(&wanted, aim, SP_RULES_GAME);
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    g_assert_cmpint(sp_hero_rank(&hero, skill), >=, sp_hero_rank(&wanted, skill));
  g_assert_cmpint(schedule->slots, ==, sp_skill_slots_spent(&build));
}

static void
test_schedules_can_be_played(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < 1000; round++) {
    g_autoptr(SpBuildFile) file = sp_preset_load(sp_presets_get(round % sp_presets_count()));
    SpBuild *build = &file->build;

    for (SpSkill skill = 0; round >= (int)sp_presets_count() && skill < SP_N_SKILLS; skill++) {
      SpRank cap = build->character.role->skill_caps[skill];

      if (cap > SP_RANK_UNSKILLED && g_rand_boolean(rand))
        build->skills[skill] = g_rand_int_range(rand, SP_RANK_UNSKILLED, cap + 1);
    }
    assert_schedule_can_be_played(build);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_test_add_func("/advances/are-ranked-by-gain-a-slot", test_advances_are_ranked_by_gain_a_slot);
  g_test_add_func("/advances/defence-ranks-soresu-first", test_defence_ranks_soresu_first);
  g_test_add_func("/advances/a-gun-asks-for-its-skill", test_a_gun_asks_for_its_skill);
  g_test_add_func("/advances/wait-for-what-comes-first", test_advances_wait_for_what_comes_first);
  g_test_add_func("/schedule/adds-what-comes-first", test_schedule_adds_what_comes_first);
  g_test_add_func("/schedule/takes-the-saving", test_schedule_takes_the_saving);
  g_test_add_func("/schedule/marks-what-no-level-affords",
                  test_schedule_marks_what_no_level_affords);
  g_test_add_func("/schedule/can-be-played", test_schedules_can_be_played);
  return g_test_run();
}
