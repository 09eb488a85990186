/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-export.h"
#include "sp-test-chart.h"

#include <gtk/gtk.h>

static char *
export_text(const SpChartData *data, SpChartSeriesSet hidden, SpChartFormat format)
{
  g_autoptr(GBytes) bytes = sp_chart_export(data, hidden, format);
  g_autoptr(GString) text =
      g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));

  g_string_replace(text, "\r\n", "\n", 0);
  return g_strdup(text->str);
}

static void
test_csv_has_a_column_for_each_series(void)
{
  g_autoptr(SpChartData) data = sp_test_dice_chart();
  g_autofree char *both = export_text(data, 0, SP_CHART_FORMAT_CSV);
  g_autofree char *first = export_text(data, SP_BIT(1), SP_CHART_FORMAT_CSV);

  g_assert_true(g_str_has_prefix(both, "Sum,1d4,\"'=2d4\"\n1,0.25,\n"));
  g_assert_nonnull(strstr(both, "\n4,0.25,0.1875\n5,,0.25\n"));
  g_assert_cmpstr(first, ==, "Sum,1d4\n1,0.25\n2,0.25\n3,0.25\n4,0.25\n");
}

static void
test_caption_travels(void)
{
  g_autoptr(SpChartData) data = sp_test_dice_chart();
  g_autofree char *bare_picture = export_text(data, 0, SP_CHART_FORMAT_SVG);
  g_autofree char *picture = NULL;
  g_autofree char *table = NULL;

  sp_chart_data_set_caption(data, "Fair dice, thrown once");
  picture = export_text(data, 0, SP_CHART_FORMAT_SVG);
  table = export_text(data, SP_BIT(1), SP_CHART_FORMAT_CSV);
  g_assert_cmpuint(strlen(picture), >, strlen(bare_picture));
  g_assert_cmpstr(table, ==,
                  "Sum,1d4,About\n1,0.25,\"Fair dice, thrown once\"\n2,0.25,\n3,0.25,\n4,0.25,\n");
}

static void
test_svg_is_well_formed(void)
{
  static const GMarkupParser parser = {0};
  g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, NULL, NULL);
  g_autoptr(SpChartData) data = sp_test_dice_chart();
  g_autofree char *text = export_text(data, 0, SP_CHART_FORMAT_SVG);

  g_assert_true(g_markup_parse_context_parse(context, text, -1, NULL));
  g_assert_true(g_markup_parse_context_end_parse(context, NULL));
  g_assert_nonnull(strstr(text, "<svg"));
  g_assert_nonnull(strstr(text, "stroke-dasharray"));
}

/* The share of a PNG's pixels that are neither white, grey nor black. */
static double
measure_color(const SpChartData *data, SpChartSeriesSet hidden)
{
  g_autoptr(GBytes) bytes = sp_chart_export(data, hidden, SP_CHART_FORMAT_PNG);
  g_autoptr(GdkTexture) texture = gdk_texture_new_from_bytes(bytes, NULL);
  gsize width = gdk_texture_get_width(texture);
  gsize count = width * gdk_texture_get_height(texture);
  g_autofree guchar *pixels = g_malloc(4 * count);
  gsize colored = 0;

  gdk_texture_download(texture, pixels, 4 * width);
  for (gsize i = 0; i < count; i++)
    colored += abs(pixels[4 * i] - pixels[4 * i + 2]) > 100;
  return (double)colored / (double)count;
}

static void
test_png_draws_what_shows(void)
{
  g_autoptr(SpChartData) data = sp_test_dice_chart();

  /* One series is solid bars, two are thin outlines, and none is a sentence. */
  g_assert_cmpfloat(measure_color(data, SP_BIT(1)), >, 0.3);
  g_assert_cmpfloat(measure_color(data, 0), >, 0.001);
  g_assert_cmpfloat(measure_color(data, 0), <, 0.05);
  g_assert_cmpfloat(measure_color(data, SP_BIT(0) | SP_BIT(1)), <, 0.001);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chart/export/csv-has-a-column-for-each-series",
                  test_csv_has_a_column_for_each_series);
  g_test_add_func("/chart/export/caption-travels", test_caption_travels);
  g_test_add_func("/chart/export/svg-is-well-formed", test_svg_is_well_formed);
  g_test_add_func("/chart/export/png-draws-what-shows", test_png_draws_what_shows);
  return g_test_run();
}
