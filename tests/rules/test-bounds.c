/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/melee/sp-melee.h"
#include "rules/sp-report.h"
#include "support/sp-test-builds.h"

#include <math.h>

typedef struct {
  SpArena arena;
  GRand *rand;
} Drawer;

static SpOutcome
draw(const SpBlow *blow, SpTargetCondition condition, void *data)
{
  Drawer *self = data;

  sp_arena_clear(&self->arena);
  return sp_blow_draw(&self->arena, blow, condition, self->rand).outcomes.items[0];
}

static void
check_draws(const SpBuild *build, GRand *rand, guint seed)
{
  const int n_plays = 2000;
  const SpOccasion occasion = {build->situation};
  g_auto(SpArena) arena;
  Drawer drawer = {.rand = rand};
  double sum = 0;
  int n_kills = 0;
  SpHero hero;

  sp_arena_init(&arena);
  sp_arena_init(&drawer.arena);
  sp_hero_init(&hero, build, SP_RULES_GAME);

  const SpFormStatus status = sp_form_status(&hero, build->form);
  const SpSequence sequence = sp_melee_sequence(&arena, &hero, &status, &occasion);
  const SpTally exact = sp_tally(&arena, &sequence, sequence.length, SP_EFFORT_THOROUGH);

  for (int i = 0; i < n_plays && !exact.is_sampled; i++) {
    SpTargetCondition condition = sp_target_condition_at_start(&build->situation);

    const int loss = sp_sequence_play(&sequence, sequence.length, &condition, rand, draw, &drawer);

    n_kills += loss == SP_KILLED_OUTRIGHT;
    sum += loss == SP_KILLED_OUTRIGHT ? 0 : loss;
  }
  sp_arena_clear(&drawer.arena);
  if (exact.is_sampled)
    return;

  const int n_left = MAX(1, n_plays - n_kills);

  if (fabs((double)n_kills / n_plays - exact.kill_chance) > 0.05)
    g_test_fail_printf("seed %u kills %d times at a chance of %g", seed, n_kills,
                       exact.kill_chance);
  if (n_left > n_plays / 10 && fabs(sum / n_left - sp_dist_mean(exact.loss)) >
                                   5 * sp_dist_sd(exact.loss) / sqrt(n_left) + 1e-6)
    g_test_fail_printf("seed %u draws %g for %g", seed, sum / n_left, sp_dist_mean(exact.loss));
}

static void
test_draws_agree_with_the_exact(void)
{
  for (guint seed = 0; seed < 400; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    const SpBuild build = seed % 10 ? sp_test_random_build(rand) : sp_test_extreme_build(rand);

    check_draws(&build, rand, seed);
  }
}

static void
test_too_much_work_is_sampled_and_marked(void)
{
  const SpBuild build = sp_test_build(
      "'character': {'role': 'barbarian', 'level': 30, 'luck': 13, 'attributes': {'str': '18/**', "
      "'dex': 18}}, "
      "'skills': {'spear': 'skilled', 'long-sword': 'skilled', 'two-weapon-combat': 'basic'}, "
      "'weapon': {'artifact': 'vorpal-blade', 'enchantment': 7}, "
      "'offhand': {'item': 'saw-spear', 'enchantment': 7, 'size': 'small'}, "
      "'target': {'monster': 'man-faced-millipede'}");
  const SpReportOptions options = {.forms_at = SP_RANK_UNSTATED, .fights = true};
  g_autoptr(SpReport) report = sp_report_new(&build, options, NULL);
  g_autoptr(SpReport) again = sp_report_new(&build, options, NULL);
  const SpFigures *figures = &report->forms[0];

  g_assert_true(SP_HAS(figures->approximate, SP_FIGURE_DAMAGE_PER_ATTACK));
  g_assert_true(SP_HAS(figures->approximate, SP_FIGURE_ATTACKS_TO_KILL));
  g_assert_false(SP_HAS(figures->approximate, SP_FIGURE_DAMAGE_PER_HIT));
  g_assert_cmpfloat(figures->values[SP_FIGURE_DAMAGE_PER_ATTACK], >,
                    figures->values[SP_FIGURE_DAMAGE_PER_HIT]);
  g_assert_true(isfinite(figures->values[SP_FIGURE_ATTACKS_TO_KILL]));
  g_assert_cmpmem(figures->values, sizeof figures->values, again->forms[0].values,
                  sizeof figures->values);
}

static void
test_extreme_builds_have_figures(void)
{
  for (guint seed = 0; seed < 12; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    const SpBuild build = sp_test_extreme_build(rand);
    g_autoptr(SpReport) report = sp_report_new(
        &build, (SpReportOptions){.forms_at = SP_RANK_UNSTATED, .fights = true}, NULL);

    for (SpForm form = 0; form < SP_N_FORMS; form++) {
      g_assert_cmpfloat_with_epsilon(sp_dist_mass(report->damage[form]), 1, 1e-6);
      g_assert_cmpfloat(report->forms[form].values[SP_FIGURE_ATTACKS_TO_KILL], >=, 1 - 1e-9);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/bounds/draws-agree-with-the-exact", test_draws_agree_with_the_exact);
  g_test_add_func("/bounds/too-much-work-is-sampled-and-marked",
                  test_too_much_work_is_sampled_and_marked);
  g_test_add_func("/bounds/extreme-builds-have-figures", test_extreme_builds_have_figures);
  return g_test_run();
}
