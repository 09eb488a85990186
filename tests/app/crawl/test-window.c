/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart.h"
#include "app/crawl/sp-crawl-window.h"
#include "crawl/sp-crawl-answer.h"
#include "crawl/sp-crawl-list.h"
#include "sp-test-app.h"

#define MAX_TABS 20
#define CHART_SCROLL 300

static GtkWindow *
open_calculators(SpTestApp *app)
{
  g_action_group_activate_action(G_ACTION_GROUP(app->application), "crawl", NULL);
  for (GList *link = gtk_application_get_windows(app->application); link; link = link->next)
    if (SP_IS_CRAWL_WINDOW(link->data))
      return link->data;
  g_assert_not_reached();
}

static const char *
read_figure(GtkWindow *window, const char *key)
{
  g_autofree char *name = g_strconcat("figure-", key, NULL);

  return gtk_label_get_text(GTK_LABEL(sp_test_find(window, name)));
}

/* NAN while the chart has no such point. */
static double
read_chart(GtkWindow *window, const char *name, guint series, double x)
{
  const SpChartData *data = sp_chart_get_data(SP_CHART(sp_test_find(window, name)));
  const SpChartPoint *point = data ? sp_chart_series_find(data->series->pdata[series], x) : NULL;

  return point ? point->y : NAN;
}

static void
test_bolt(SpTestApp *app)
{
  GtkWindow *window = open_calculators(app);

  g_assert_cmpstr(read_figure(window, "mean_per_cast"), ==, "28.5");
  g_assert_true(sp_test_has_text(window, "Holds for Crawl 0.21"));
  g_assert_true(sp_test_has_text(window, "Unconfirmed."));
  g_assert_null(sp_test_try_find(window, "passes"));
  sp_test_wait_until(G_APPROX_VALUE(read_chart(window, "comparison", 0, 50), 28.5, 1e-9));

  /* Lightning Bolt at no power is 1d11. */
  sp_test_pick(window, "spell", "lightning");
  sp_test_type(window, "power", "0");
  g_assert_cmpstr(read_figure(window, "mean_per_cast"), ==, "6");
  g_assert_cmpfloat_with_epsilon(read_chart(window, "rolls", 0, 11), 1.0 / 11, 1e-9);

  sp_test_type(window, "passes", "2");
  g_assert_cmpstr(read_figure(window, "mean_per_cast"), ==, "12");
  sp_test_wait_until(G_APPROX_VALUE(read_chart(window, "comparison", 3, 0), 12, 1e-9));

  sp_test_pick(window, "spell", "corrosive");
  g_assert_null(sp_test_try_find(window, "power"));
  sp_test_wait_until(G_APPROX_VALUE(read_chart(window, "comparison", 3, 0), 6, 1e-9));

  /* A page keeps its inputs. */
  sp_test_pick(window, "spell", "lightning");
  sp_test_click(window, "Fireball");
  sp_test_click(window, "delayed");
  sp_test_wait_until(g_str_equal(read_figure(window, "spell_slots"), "0"));
  sp_test_click(window, "Bolts");
  g_assert_cmpstr(read_figure(window, "mean_per_cast"), ==, "12");
  g_assert_false(sp_document_get_modified(app->document));
}

static void
test_pages_of_a_calculator(SpTestApp *app)
{
  GtkWindow *window = open_calculators(app);

  sp_test_click(window, "Buffs");
  sp_test_pick(window, "effect", "shield");
  sp_test_type(window, "version", "11");
  sp_test_type(window, "ice_magic", "14");
  g_assert_cmpstr(read_figure(window, "sh"), ==, "6.5");
  g_assert_true(sp_test_has_text(window, "Holds for Crawl 0.11"));
  g_assert_null(sp_test_try_find(window, "power"));
  g_assert_null(sp_test_try_find(window, "figure-power_after"));
}

static void
test_limit_follows_other_input(SpTestApp *app)
{
  GtkWindow *window = open_calculators(app);

  sp_test_click(window, "Vine Stalker");
  sp_test_type(window, "max_mp", "40");
  sp_test_type(window, "mp", "30");
  sp_test_type(window, "max_mp", "20");
  g_assert_cmpint(gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(sp_test_find(window, "mp"))), ==,
                  20);
  g_assert_cmpstr(read_figure(window, "gain_mean"), ==, "0");
}

static void
test_keyboard(SpTestApp *app)
{
  GtkWindow *window = open_calculators(app);
  GtkAdjustment *scroll =
      gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(sp_test_find(window, "results")));

  /* Tab goes on through the figures, and brings the chart under them into view. */
  gtk_widget_grab_focus(sp_test_find(window, "hp"));
  sp_test_press(window, "Tab");
  sp_test_wait_until(!isnan(read_chart(window, "comparison", 0, 0)));
  for (int i = 0; i < MAX_TABS && gtk_adjustment_get_value(scroll) < CHART_SCROLL; i++)
    sp_test_press(window, "Tab");
  sp_test_wait_until(gtk_adjustment_get_value(scroll) >= CHART_SCROLL);
  sp_test_screenshot(window, "crawl-comparison");

  gtk_widget_grab_focus(sp_test_find(window, "Bolts"));
  sp_test_press(window, "Down");
  sp_test_wait_until(sp_test_has_text(window, "Holds for Crawl 0.16"));
  gtk_widget_grab_focus(sp_test_find(window, "targets"));
  sp_test_press(window, "Up");
  sp_test_wait_until(g_str_equal(read_figure(window, "total_mean"), "38"));
}

static void
check_page(GtkWindow *window, const SpCrawlCalculator *calculator, const char *size)
{
  g_autofree char *picture = g_strdup_printf("crawl-%s-%s", calculator->id, size);
  SpCrawlQuery query;

  sp_crawl_query_init(&query, calculator);

  g_autoptr(SpCrawlAnswer) answer = sp_crawl_answer_new(&query);

  for (guint i = 0; i < answer->figures->len; i++) {
    const SpCrawlFigure *figure = &g_array_index(answer->figures, SpCrawlFigure, i);
    g_autofree char *text = sp_crawl_figure_to_text(figure);

    g_assert_cmpstr(read_figure(window, figure->output->key), ==, text);
  }
  sp_test_assert_controls_named(window);
  sp_test_screenshot(window, picture);
}

static void
test_every_calculator(SpTestApp *app)
{
  GtkWindow *window = open_calculators(app);

  for (guint i = 0; i < sp_crawl_count_calculators(); i++) {
    const SpCrawlCalculator *calculator = sp_crawl_get_calculator(i);

    sp_test_resize(window, 600, 768);
    sp_test_click(window, "List of Calculators");
    sp_test_click(window, calculator->name);
    sp_test_wait_until(!sp_test_try_find(window, "calculators"));
    check_page(window, calculator, "narrow");
    sp_test_resize(window, 1366, 768);
    check_page(window, calculator, "wide");
  }
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/crawl/bolt", test_bolt);
  sp_test_app_add("/crawl/pages-of-a-calculator", test_pages_of_a_calculator);
  sp_test_app_add("/crawl/limit-follows-other-input", test_limit_follows_other_input);
  sp_test_app_add("/crawl/keyboard", test_keyboard);
  sp_test_app_add("/crawl/every-calculator", test_every_calculator);
  return g_test_run();
}
