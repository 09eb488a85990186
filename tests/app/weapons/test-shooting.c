/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart.h"
#include "app/widgets/sp-data-table.h"
#include "plan/sp-ranged-table.h"
#include "sp-test-app.h"

#define GUNNER                                                                                     \
  "'character': {'level': 20, 'speed': 'fast', 'attributes': {'str': 18, 'dex': 18}}, "            \
  "'skills': {'saber': 'skilled', 'shii-cho': 'basic', 'makashi': 'skilled', "                     \
  "'soresu': 'basic', 'firearms': 'skilled'}, 'form': 'makashi', "                                 \
  "'weapon': {'item': 'lightsaber', 'enchantment': 3}, 'target': {'monster': 'minotaur'}, "
#define ARM_BLASTER "'ranged': {'weapon': {'item': 'arm-blaster', 'enchantment': 2}}, "

static double
figure_now(SpTestApp *app, SpShotFigure figure)
{
  return sp_document_get_report(app->document)->shooting.values[figure];
}

static void
test_the_row_explains_itself(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "forms");

  sp_test_load(app, GUNNER ARM_BLASTER "'situation': {'distance': 6}");

  GtkWidget *row = sp_test_find(page, "shooting");
  GtkWidget *breakdown = sp_test_find(page, "breakdown");

  sp_test_wait_until(sp_test_has_text(row, "and a kill"));
  g_assert_true(sp_test_has_text(row, "+2 arm blaster (single shot)"));
  g_assert_true(sp_test_has_text(row, "1 shot, range 15"));
  g_assert_true(sp_test_has_text(row, "From 6 squares you fire 6 volleys"));
  g_assert_false(sp_test_has_text(page, "Firearms are not"));

  sp_test_click_at(sp_test_find(row, "to_hit"), 1);
  sp_test_wait_until(sp_test_has_text(breakdown, "Distance 6"));
  g_assert_true(sp_test_has_text(page, "Damage of one volley"));
  sp_test_press(app->window, "Right Right");
  sp_test_wait_until(sp_test_has_text(breakdown, "Heavy blaster bolt, 3d12+12"));
  g_assert_true(sp_test_has_text(breakdown, "Blast"));
  sp_test_try_widths(app->window, "shooting");
  sp_test_assert_controls_named(app->window);
  sp_test_pick(page, "Figure to explain", "Damage before it arrives");
  g_assert_true(sp_test_has_text(breakdown, "at 2 squares"));

  sp_test_click_at(sp_test_find(sp_test_find(page, "soresu"), "to_hit"), 1);
  sp_test_wait_until(sp_test_has_text(page, "Damage of one attack"));
  g_assert_false(gtk_list_box_row_is_selected(GTK_LIST_BOX_ROW(sp_test_find(row, "row"))));
}

static void
test_warnings_follow_the_distance(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "forms");

  sp_test_load(app, GUNNER ARM_BLASTER "'situation': {'distance': 2}");
  sp_test_click_at(sp_test_find(sp_test_find(page, "shooting"), "to_hit"), 1);
  sp_test_wait_until(sp_test_has_text(page, "Damage of one volley"));
  g_assert_false(sp_test_has_text(page, "When you shoot"));
  sp_test_type(app->window, "Distance to shoot", "1");
  sp_test_wait_until(sp_test_has_text(page, "catches you too, for 3d10"));
  g_assert_true(sp_test_has_text(page, "no shot is free"));
  sp_test_screenshot(app->window, "shooting-warning");

  /* The breakdown has nothing left to show of shooting. */
  sp_test_load(app, GUNNER "'situation': {'distance': 2}");
  sp_test_wait_until(sp_test_has_text(page, "Damage of one attack"));
  g_assert_null(sp_test_try_find(page, "shooting"));
}

static void
test_choosing_from_the_table(SpTestApp *app)
{
  GtkWidget *page = sp_test_show_page(app, "weapons");

  sp_test_load(app, GUNNER ARM_BLASTER "'stash': [{'item': 'assault-rifle', 'mode': 'single'}, "
                                       "{'item': 'silver-bullet', 'enchantment': 5}]");
  gtk_stack_set_visible_child_name(GTK_STACK(sp_test_find(page, "views")), "ranged");

  SpDataTable *table = SP_DATA_TABLE(sp_test_find(page, "ranged_table"));
  SpChart *chart = SP_CHART(sp_test_find_type(page, SP_TYPE_CHART));

  sp_test_wait_until(sp_data_table_get_row(table, 40));
  sp_test_try_widths(app->window, "ranged");
  sp_test_assert_controls_named(app->window);
  g_assert_cmpfloat(sp_chart_series_find(sp_chart_get_data(chart)->series->pdata[0], 3)->y, ==,
                    figure_now(app, SP_SHOT_FIGURE_DAMAGE_PER_TURN));

  sp_test_pick(page, "Items to show", "What you own");
  sp_test_wait_until(!sp_data_table_get_row(table, 2));
  sp_test_type(page, "Search weapons", "rifle");
  sp_test_wait_until(!sp_data_table_get_row(table, 1));
  g_assert_true(sp_test_has_text(table, "Full auto, silver bullet"));
  g_assert_true(sp_test_has_text(sp_test_find(page, "ranged_verdict"), " for your melee."));

  const double promised = ((const SpRangedRow *)sp_data_table_get_row(table, 0))->worth;

  g_signal_emit_by_name(sp_test_find_type(table, GTK_TYPE_LIST_VIEW), "activate", 0);
  g_assert_cmpfloat(figure_now(app, SP_SHOT_FIGURE_DAMAGE_PER_TURN), ==, promised);

  const GArray *stash = sp_document_get_file(app->document)->stash;

  g_assert_cmpuint(stash->len, ==, 1);
  g_assert_cmpstr(g_array_index(stash, SpItem, 0).type->id, ==, "arm-blaster");
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/shooting/the-row-explains-itself", test_the_row_explains_itself);
  sp_test_app_add("/shooting/warnings-follow-the-distance", test_warnings_follow_the_distance);
  sp_test_app_add("/shooting/choosing-from-the-table", test_choosing_from_the_table);
  return g_test_run();
}
