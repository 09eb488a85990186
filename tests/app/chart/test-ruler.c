/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-ruler.h"

static char *
list_ticks(const SpChartAxis *axis, double min, double max, int n_steps, bool widen)
{
  GString *text = g_string_new(NULL);
  SpChartRuler ruler;

  sp_chart_ruler_init(&ruler, axis, min, max, n_steps, widen);
  for (int i = 0; i < ruler.n_ticks; i++)
    g_string_append_printf(text, "%s%s", i > 0 ? " " : "", ruler.ticks[i].text);
  return g_string_free(text, FALSE);
}

static void
test_round_ticks(void)
{
  static const struct {
    SpChartScale scale;
    double min;
    double max;
    bool widen;
    const char *ticks;
  } cases[] = {
      {SP_CHART_SCALE_NUMBER, 3.7, 87.2, true, "0 20 40 60 80 100"},
      {SP_CHART_SCALE_NUMBER, 3.7, 87.2, false, "20 40 60 80"},
      {SP_CHART_SCALE_NUMBER, 0, 100.03, true, "0 50 100"},
      {SP_CHART_SCALE_NUMBER, -0.3, 0.5, true, "-0.4 -0.2 0.0 0.2 0.4 0.6"},
      {SP_CHART_SCALE_NUMBER, 12, 12, true, "11.0 11.5 12.0 12.5 13.0"},
      {SP_CHART_SCALE_WHOLE, 1, 3, false, "1 2 3"},
      {SP_CHART_SCALE_WHOLE, 0, 20000, false, "0 5000 10000 15000 20000"},
      {SP_CHART_SCALE_CHANCE, 0, 1, true, "0% 20% 40% 60% 80% 100%"},
      {SP_CHART_SCALE_CHANCE, 0, 0.018, true, "0.0% 0.5% 1.0% 1.5% 2.0%"},
      {SP_CHART_SCALE_CHANCE, 1, 1, true, "95% 96% 97% 98% 99% 100%"},
  };
  g_autoptr(SpChartData) data = sp_chart_data_new(SP_CHART_KIND_LINES, "");

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *ticks = NULL;

    data->x.scale = cases[i].scale;
    ticks = list_ticks(&data->x, cases[i].min, cases[i].max, 5, cases[i].widen);
    g_assert_cmpstr(ticks, ==, cases[i].ticks);
  }
}

static void
test_named_values(void)
{
  g_autoptr(SpChartData) data = sp_chart_data_new(SP_CHART_KIND_LINES, "");
  g_autofree char *ticks = NULL;
  g_autofree char *between = NULL;

  sp_chart_axis_name_value(&data->x, 1, "low", true);
  sp_chart_axis_name_value(&data->x, 2, "middle", false);
  sp_chart_axis_name_value(&data->x, 3, "high", true);
  ticks = list_ticks(&data->x, 1, 3, 5, false);
  between = sp_chart_axis_format(&data->x, 2);
  g_assert_cmpstr(ticks, ==, "low high");
  g_assert_cmpstr(between, ==, "middle");
}

static void
test_pixels(void)
{
  g_autoptr(SpChartData) data = sp_chart_data_new(SP_CHART_KIND_LINES, "");
  SpChartRuler ruler;

  sp_chart_ruler_init(&ruler, &data->x, 10, 20, 5, false);
  ruler.start = 100;
  ruler.end = 300;
  g_assert_cmpfloat(sp_chart_ruler_to_pixel(&ruler, 12.5), ==, 150);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chart/ruler/round-ticks", test_round_ticks);
  g_test_add_func("/chart/ruler/named-values", test_named_values);
  g_test_add_func("/chart/ruler/pixels", test_pixels);
  return g_test_run();
}
