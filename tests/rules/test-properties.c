/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/explain/sp-explanation.h"
#include "rules/explain/sp-form-notes.h"
#include "rules/explain/sp-trait-notes.h"
#include "rules/sp-report.h"
#include "support/sp-test-builds.h"

#include <math.h>

typedef struct {
  const char *name;
  int n_builds;
  void (*check)(const SpBuild *build, SpRuleSet rules);
} Property;

static void
assert_close(double value, double expected)
{
  g_assert_cmpfloat_with_epsilon(value, expected, 1e-7 * MAX(1, fabs(expected)));
}

static SpReport *
report_new(const SpBuild *build, SpRuleSet rules, bool fights)
{
  return sp_report_new(build, (SpReportOptions){rules, SP_RANK_UNSTATED, fights}, NULL);
}

static void
check_figures_are_sound(const SpBuild *build, SpRuleSet rules)
{
  g_autoptr(SpReport) report = report_new(build, rules, false);

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    const double *values = report->forms[form].values;
    const SpDist damage = report->damage[form];

    assert_close(sp_dist_mass(damage), 1);
    assert_close(sp_dist_mean(damage), values[SP_FIGURE_DAMAGE_PER_ATTACK]);
    g_assert_cmpint(damage.min, >=, 0);
    for (int i = 0; i < damage.length; i++)
      g_assert_cmpfloat(damage.p[i], >=, 0);
    for (SpFigure figure = 0; figure < SP_N_FIGURES; figure++) {
      g_assert_true(isfinite(values[figure]));
      if (sp_figure_is_chance(figure))
        g_assert_true(values[figure] >= 0 && values[figure] <= 1);
    }
  }
}

static void
check_means_equal_the_report(const SpBuild *build, SpRuleSet rules)
{
  g_autoptr(SpReport) report = report_new(build, rules, false);
  SpFigures all[SP_N_FORMS];

  sp_rules_means_all(build, rules, all);
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    SpFigures one;

    sp_rules_means(build, rules, form, &one);
    g_assert_cmpint(one.active, ==, report->forms[form].active);
    g_assert_cmpmem(one.dr, sizeof one.dr, report->forms[form].dr, sizeof one.dr);
    for (SpFigure figure = 0; figure < SP_N_FIGURES; figure++) {
      assert_close(one.values[figure], report->forms[form].values[figure]);
      assert_close(all[form].values[figure], one.values[figure]);
    }
  }
}

static void
check_terms_sum_to_their_figure(const SpBuild *build, SpRuleSet rules)
{
  g_autoptr(SpExplanation) explanation = sp_explanation_new(build, rules, build->form);

  for (SpFigure figure = 0; figure < SP_N_FIGURES; figure++)
    if (explanation->terms[figure])
      assert_close(sp_terms_total(explanation->terms[figure]), explanation->figures.values[figure]);
  for (SpBodyPart part = 0; part < SP_N_BODY_PARTS; part++)
    assert_close(sp_terms_total(explanation->dr_terms[part]), explanation->figures.dr[part]);
}

static void
check_notes_are_whole(const SpBuild *build, SpRuleSet rules)
{
  g_autoptr(GArray) notes = sp_trait_notes_new(build, rules, SP_SLOT_WEAPON);
  SpHero hero;

  sp_hero_init(&hero, build, rules);
  for (guint i = 0; i < notes->len; i++) {
    const SpTraitNote *note = &g_array_index(notes, SpTraitNote, i);

    g_assert_true(note->rate && note->effect && isfinite(note->damage_per_turn));
    if (note->state == SP_TRAIT_STATE_LOCKED || note->state == SP_TRAIT_STATE_WAITING)
      g_assert_nonnull(note->hint);
  }
  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    g_autofree char *obstacle = sp_form_describe_obstacle(&hero, form);
    g_auto(GStrv) effects = sp_form_describe_effects(&hero, form);

    g_assert_true((obstacle == NULL) == (sp_form_status(&hero, form).active == form));
    g_assert_true(!obstacle || !strstr(obstacle, "(null)"));
    g_assert_nonnull(effects[0]);
  }
}

/* The mean comes from one pass down the hit points and the curve from stepping through turns. */
static void
check_curve_gives_the_mean(const SpBuild *random, SpRuleSet rules)
{
  SpBuild build = *random;
  bool approximate = false;
  double mean = 1;

  build.target.hp = (SpOverride){true, 1 + sp_target_hp(&build.target) % 60};

  g_autoptr(SpReport) report = report_new(&build, rules, true);
  g_autoptr(GArray) curve = sp_rules_kill_curve(&build, rules, build.form, 400, &approximate, NULL);
  const double expected = report->forms[build.form].values[SP_FIGURE_ATTACKS_TO_KILL];

  g_assert_cmpfloat(expected, >=, 1 - 1e-9);
  for (guint i = 0; i < curve->len; i++)
    mean += 1 - g_array_index(curve, double, i);
  if (approximate || SP_HAS(report->forms[build.form].approximate, SP_FIGURE_ATTACKS_TO_KILL))
    return;
  if (curve->len < 400)
    g_assert_cmpfloat_with_epsilon(mean, expected, 1e-4 * expected);
  else
    g_assert_cmpfloat(mean, <=, expected + 1 + 1e-6);
}

static void
run_property(gconstpointer data)
{
  const Property *property = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_str_hash(property->name));

  for (int i = 0; i < property->n_builds; i++) {
    const SpBuild build = sp_test_random_build(rand);

    property->check(&build, i % 4 == 3 ? SP_RULES_WIKI : SP_RULES_GAME);
  }
}

int
main(int argc, char **argv)
{
  static const Property properties[] = {
      {"/properties/figures-are-sound", 5000, check_figures_are_sound},
      {"/properties/means-equal-the-report", 1500, check_means_equal_the_report},
      {"/properties/terms-sum-to-their-figure", 2000, check_terms_sum_to_their_figure},
      {"/properties/notes-are-whole", 1000, check_notes_are_whole},
      {"/properties/curve-gives-the-mean", 400, check_curve_gives_the_mean},
  };

  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(properties); i++)
    g_test_add_data_func(properties[i].name, &properties[i], run_property);
  return g_test_run();
}
