/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart.h"
#include "sp-test-app.h"
#include "support/sp-test-builds.h"

/* Waits for the chart to catch up with the build. */
static const SpChartData *
get_chart(GtkWidget *page, const char *name)
{
  GtkWidget *chart = sp_test_find(page, name);

  sp_test_wait_until(sp_chart_get_data(SP_CHART(chart)) &&
                     !gtk_widget_has_css_class(chart, "stale"));
  return sp_chart_get_data(SP_CHART(chart));
}

static GArray *
list_points_of_all_forms(GtkWidget *page, const char *name)
{
  const SpChartData *data = get_chart(page, name);

  g_assert_cmpuint(data->series->len, ==, SP_N_FORMS);
  return sp_chart_data_list_points(data, 0);
}

static void
assert_damage_equals_report(SpTestApp *app, GtkWidget *page, double (*chance)(SpDist, int))
{
  g_autoptr(GArray) spots = list_points_of_all_forms(page, "damage_chart");
  const SpReport *report = sp_document_get_report(app->document);

  g_assert_cmpuint(spots->len, >, 100);
  for (guint i = 0; i < spots->len; i++) {
    const SpChartSpot *spot = &g_array_index(spots, SpChartSpot, i);

    g_assert_cmpfloat_with_epsilon(
        spot->point->y, chance(report->damage[spot->series->style], (int)spot->point->x), 1e-9);
  }
}

static void
test_damage_equals_report(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "compare");

  assert_damage_equals_report(app, page, sp_dist_chance);
  sp_test_click(page, "at_least");
  sp_document_set_rules(app->document, SP_RULES_WIKI);
  assert_damage_equals_report(app, page, sp_dist_at_least);
}

/* The mean length of a fight is the sum of the chances that the target still lives. */
static void
test_kill_curve_equals_report(SpTestApp *app)
{
  const SpChartData *data = get_chart(sp_test_show_page(app, "compare"), "kill_chart");
  g_autoptr(SpReport) report =
      sp_report_new(sp_document_get_build(app->document),
                    (SpReportOptions){SP_RULES_GAME, SP_RANK_UNSTATED, true}, NULL);
  int n_checked = 0;

  for (guint i = 0; i < data->series->len; i++) {
    const SpChartSeries *series = g_ptr_array_index(data->series, i);
    double mean = 0;

    if (sp_chart_series_point(series, series->points->len - 1)->y < 0.999)
      continue;
    for (guint j = 0; j < series->points->len; j++)
      mean += 1 - sp_chart_series_point(series, j)->y;
    g_assert_cmpfloat_with_epsilon(
        mean, report->forms[series->style].values[SP_FIGURE_ATTACKS_TO_KILL], 0.02);
    n_checked++;
  }
  g_assert_cmpint(n_checked, >=, 4);
}

/* @place is the input in @build. */
static void
assert_sweep_equals_reports(SpTestApp *app, GtkWidget *page, SpFigure figure, SpBuild *build,
                            int *place)
{
  SpReportOptions options = {sp_document_get_rules(app->document),
                             sp_document_get_forms_at(app->document),
                             figure == SP_FIGURE_ATTACKS_TO_KILL};
  g_autoptr(GArray) spots = NULL;

  *build = *sp_document_get_build(app->document);
  sp_test_pick(page, "Swept figure", sp_figure_name(figure));
  spots = list_points_of_all_forms(page, "sweep_chart");
  g_assert_nonnull(get_chart(page, "sweep_chart")->mark_label);
  g_assert_cmpfloat(get_chart(page, "sweep_chart")->mark, ==, *place);
  g_assert_cmpuint(spots->len, >=, 64);
  for (guint i = 0; i < spots->len; i++) {
    const SpChartSpot *spot = &g_array_index(spots, SpChartSpot, i);
    g_autoptr(SpReport) report = NULL;

    *place = (int)spot->point->x;
    report = sp_report_new(build, options, NULL);
    g_assert_cmpfloat_with_epsilon(spot->point->y,
                                   report->forms[spot->series->style].values[figure], 1e-6);
  }
}

static void
test_sweeps_equal_reports(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "compare");
  SpBuild build;

  assert_sweep_equals_reports(app, page, SP_FIGURE_DAMAGE_PER_TURN, &build, &build.character.level);
  sp_test_pick(page, "Swept input", "Adjacent");
  assert_sweep_equals_reports(app, page, SP_FIGURE_ATTACKS_TO_KILL, &build,
                              &build.situation.adjacent);
  sp_document_set_rules(app->document, SP_RULES_WIKI);
  sp_document_set_forms_at(app->document, SP_RANK_SKILLED);
  sp_test_pick(page, "Swept input", "Strength");
  assert_sweep_equals_reports(app, page, SP_FIGURE_TO_HIT, &build,
                              &build.character.attributes[SP_ATTRIBUTE_STR]);
  g_assert_cmpstr(get_chart(page, "sweep_chart")->mark_label, ==, "Now 18/50");
}

static void
test_blocked_forms_are_not_drawn(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "compare");
  SpBuild build = *sp_document_get_build(app->document);
  const SpChartData *data;

  build.gear[SP_SLOT_BODY] = sp_item_of(sp_catalogue_find_item("plate-mail"));
  sp_document_set_build(app->document, &build);
  data = get_chart(page, "sweep_chart");
  g_assert_cmpuint(data->series->len, ==, 2);
  g_assert_cmpstr(((SpChartSeries *)data->series->pdata[0])->name, ==, "Shii-Cho");
  g_assert_cmpstr(((SpChartSeries *)data->series->pdata[1])->name, ==, "Your weapon, with no form");
  g_assert_true(sp_test_has_text(page, "Not in effect: Makashi, Soresu"));
}

static void
test_nothing_to_draw(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "compare");
  SpBuild build = sp_test_build("'target': {'monster': 'shade'}");

  sp_document_set_build(app->document, &build);
  sp_test_pick(page, "Swept input", "Weapon enchantment");
  g_assert_cmpstr(get_chart(page, "kill_chart")->empty_text, ==, "You cannot hurt this target.");
  g_assert_cmpuint(get_chart(page, "sweep_chart")->series->len, ==, 0);
  sp_test_screenshot(app->window, "charts-empty");
}

static void
test_fits_and_is_named(SpTestApp *app)
{
  static const char *const charts[] = {"sweep_chart", "damage_chart", "kill_chart"};
  GtkWidget *page = sp_test_show_page(app, "compare");

  for (gsize i = 0; i < G_N_ELEMENTS(charts); i++) {
    GtkWidget *plot = sp_test_find(page, get_chart(page, charts[i])->title);

    g_assert_true(gtk_test_accessible_has_property(GTK_ACCESSIBLE(plot),
                                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION));
  }
  sp_test_assert_controls_named(page);
  sp_test_try_widths(app->window, "charts");
  sp_test_click(page, "at_least");
  sp_test_pick(page, "Swept figure", sp_figure_name(SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN));
  sp_test_pick(page, "Swept input", "Body armor");
  get_chart(page, "sweep_chart");
  sp_test_resize(app->window, 600, 768);
}

static void
test_each_chart_says_what_it_is_of(SpTestApp *app)
{
  static const char *const charts[] = {"sweep_chart", "damage_chart", "kill_chart"};
  GtkWidget *page = sp_test_show_page(app, "compare");

  sp_document_type_name(app->document, "Orrin");
  sp_document_set_forms_at(app->document, SP_RANK_EXPERT);
  sp_document_set_rules(app->document, SP_RULES_WIKI);
  for (gsize i = 0; i < G_N_ELEMENTS(charts); i++)
    g_assert_true(g_pattern_match_simple("Orrin*master mind flayer*Expert*wiki*",
                                         get_chart(page, charts[i])->caption));
}

static void
test_a_role_with_no_forms(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "compare");

  sp_test_pick(page, "Swept input", "Form skill");
  sp_test_load(app,
               "'character': {'role': 'valkyrie', 'level': 9}, 'weapon': {'item': 'long-sword'}");
  g_assert_cmpstr(get_chart(page, "sweep_chart")->x.title, ==, "Level");
  g_assert_false(sp_test_has_text(page, "Not in effect"));
}

static void
test_a_crowd_lowers_the_chance_to_win(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "compare");
  const SpChartSeries *series;

  sp_test_pick(page, "Swept input", "Adjacent");
  sp_test_pick(page, "Swept figure", sp_figure_name(SP_FIGURE_WIN_CHANCE));
  series = get_chart(page, "sweep_chart")->series->pdata[0];
  g_assert_cmpfloat(sp_chart_series_find(series, 1)->y, >,
                    sp_chart_series_find(series, SP_ADJACENT_MAX)->y + 0.1);
  sp_test_screenshot(app->window, "charts-duels");
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/charts/damage-equals-report", test_damage_equals_report);
  sp_test_app_add("/charts/kill-curve-equals-report", test_kill_curve_equals_report);
  sp_test_app_add("/charts/sweeps-equal-reports", test_sweeps_equal_reports);
  sp_test_app_add("/charts/blocked-forms-are-not-drawn", test_blocked_forms_are_not_drawn);
  sp_test_app_add("/charts/nothing-to-draw", test_nothing_to_draw);
  sp_test_app_add("/charts/fits-and-is-named", test_fits_and_is_named);
  sp_test_app_add("/charts/each-chart-says-what-it-is-of", test_each_chart_says_what_it_is_of);
  sp_test_app_add("/charts/a-role-with-no-forms", test_a_role_with_no_forms);
  sp_test_app_add("/charts/a-crowd-lowers-the-chance-to-win",
                  test_a_crowd_lowers_the_chance_to_win);
  return g_test_run();
}
