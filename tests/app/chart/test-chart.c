/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-plot.h"
#include "app/chart/sp-chart.h"
#include "sp-test-app.h"
#include "sp-test-chart.h"

/* Takes @data, and puts a chart of it in place of the window's content. */
static SpChart *
show_chart(SpTestApp *app, SpChartData *data)
{
  GtkWidget *chart = g_object_new(SP_TYPE_CHART, NULL);

  sp_chart_set_data(SP_CHART(chart), data);
  sp_chart_data_unref(data);
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(app->window), chart);
  sp_test_wait_for_frame(chart);
  /* Lets the window take the keyboard, and the chart find the pointer that rests on it. */
  sp_test_press(app->window, "shift");
  sp_test_wait_for_frame(chart);
  g_assert_true(gtk_widget_grab_focus(sp_test_find(chart, "plot")));
  return SP_CHART(chart);
}

static bool
reads_out(SpChart *chart, const char *expected)
{
  g_autofree char *text = sp_chart_plot_dup_readout(SP_CHART_PLOT(sp_test_find(chart, "plot")));

  return g_strcmp0(text, expected) == 0;
}

static void
assert_described(SpChart *chart, const char *expected)
{
  gtk_test_accessible_assert_property(sp_test_find(chart, "plot"),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, expected);
}

static void
test_keys_read_out(SpTestApp *app)
{
  SpChart *chart = show_chart(app, sp_test_dice_chart());

  sp_test_press(app->window, "Escape Right");
  sp_test_wait_until(reads_out(chart, "Sum: 3; 1d4: 25%; =2d4: 12.5%"));
  sp_test_press(app->window, "Right Right");
  sp_test_wait_until(reads_out(chart, "Sum: 5; =2d4: 25%"));
  g_assert_nonnull(sp_test_try_find(chart, "Sum: 5; =2d4: 25%"));
  sp_test_press(app->window, "Home Left");
  sp_test_wait_until(reads_out(chart, "Sum: 1; 1d4: 25%"));
  sp_test_press(app->window, "Escape");
  sp_test_wait_until(reads_out(chart, NULL));
}

static void
test_pointer_reads_out(SpTestApp *app)
{
  SpChart *chart = show_chart(app, sp_test_dice_chart());
  GtkWidget *plot = sp_test_find(chart, "plot");
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(plot);

  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_MOTION(controller))
      g_signal_emit_by_name(controller, "motion", gtk_widget_get_width(plot) - 30.0, 50.0);
  }
  g_assert_true(reads_out(chart, "Sum: 8; =2d4: 6.25%"));
  sp_test_screenshot(app->window, "chart-readout");
}

static void
test_legend_and_text_alternative(SpTestApp *app)
{
  SpChart *chart = show_chart(app, sp_test_dice_chart());
  g_autoptr(SpChartData) again = sp_test_dice_chart();
  const char *second_alone =
      "Vertical axis: Chance. Horizontal axis: Sum. The mark reads: Three. =2d4: from 6.25% at 2 "
      "to 6.25% at 8. It peaks with 25% at 5. At the mark it is 12.5% at 3.";

  sp_test_assert_controls_named(chart);
  sp_test_click(chart, "1d4");
  assert_described(chart, second_alone);
  sp_chart_set_data(chart, again);
  assert_described(chart, second_alone);
  sp_test_click(chart, "=2d4");
  assert_described(chart, "Nothing to draw. Turn a series on in the legend.");
}

static void
test_export_to_a_file(SpTestApp *app)
{
  SpChart *chart = show_chart(app, sp_test_dice_chart());
  g_autofree char *path = g_build_filename(g_get_home_dir(), "sums é.csv", NULL);
  g_autofree char *text = NULL;

  gtk_widget_activate_action(GTK_WIDGET(chart), "chart.export", "s", "csv");
  sp_test_choose_file(path);
  sp_test_wait_until(g_file_get_contents(path, &text, NULL, NULL));
  g_assert_true(g_str_has_prefix(text, "Sum,1d4,"));
}

static void
test_is_freed(G_GNUC_UNUSED SpTestApp *app)
{
  g_autoptr(SpChartData) data = sp_test_dice_chart();
  SpChart *chart = g_object_ref_sink(g_object_new(SP_TYPE_CHART, NULL));

  sp_chart_set_data(chart, data);
  g_object_set(chart, "compact", TRUE, NULL);
  g_assert_finalize_object(chart);
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/chart/keys-read-out", test_keys_read_out);
  sp_test_app_add("/chart/pointer-reads-out", test_pointer_reads_out);
  sp_test_app_add("/chart/legend-and-text-alternative", test_legend_and_text_alternative);
  sp_test_app_add("/chart/export-to-a-file", test_export_to_a_file);
  sp_test_app_add("/chart/is-freed", test_is_freed);
  return g_test_run();
}
