/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-export.h"

#include "app/chart/sp-chart-paint.h"
#include "base/sp-table.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum {
  WIDTH = 880,
  HEIGHT = 520,
  MARGIN = 20,
  PNG_SCALE = 2,
};

const char *
sp_chart_format_extension(SpChartFormat format)
{
  static const char *const extensions[SP_N_CHART_FORMATS] = {"png", "svg", "csv"};

  return extensions[format];
}

/* Gives the y below it. */
static double
paint_caption(SpChartPen *pen, const char *caption, double y)
{
  double height;

  if (!caption)
    return y;
  height = sp_chart_pen_set_paragraph(pen, caption, WIDTH - 2 * MARGIN, PANGO_ALIGN_LEFT);
  sp_chart_pen_show(pen, MARGIN, y, SP_CHART_INK_DIM);
  return y + height;
}

/* Gives the y below its last line. */
static double
paint_legend(SpChartPen *pen, const SpChartData *data, SpChartSeriesSet hidden, double y)
{
  double sample = 2 * pen->line;
  double x = MARGIN;

  for (guint i = 0; i < data->series->len; i++) {
    const SpChartSeries *series = g_ptr_array_index(data->series, i);
    double width = sample + 4 + sp_chart_pen_set_text(pen, series->name, false, WIDTH / 2.0);

    if (SP_HAS(hidden, i))
      continue;
    if (x + width > WIDTH - MARGIN) {
      x = MARGIN;
      y += pen->line * 1.2;
    }
    sp_chart_pen_sample(pen, series->style, x, y + pen->line / 2, sample);
    sp_chart_pen_show(pen, x + sample + 4, y, SP_CHART_INK_TEXT);
    x += width + pen->line;
  }
  return y + pen->line;
}

static void
paint_sheet(cairo_surface_t *surface, const SpChartData *data, SpChartSeriesSet hidden)
{
  cairo_t *cr = cairo_create(surface);
  g_auto(SpChartFrame) frame = {0};
  g_auto(SpChartPen) pen = {0};
  double top;

  sp_chart_pen_init_for_paper(&pen, cr);
  gdk_cairo_set_source_rgba(cr, &pen.background);
  cairo_paint(cr);
  sp_chart_pen_set_text(&pen, data->title, true, WIDTH - 2 * MARGIN);
  sp_chart_pen_show(&pen, MARGIN, MARGIN, SP_CHART_INK_TEXT);
  top = paint_caption(&pen, data->caption, MARGIN + 1.2 * pen.line) + 0.3 * pen.line;
  top = round(paint_legend(&pen, data, hidden, top) + pen.line / 2);
  cairo_translate(cr, MARGIN, top);
  sp_chart_frame_init(&frame, &pen, data, hidden, WIDTH - 2 * MARGIN, HEIGHT - MARGIN - top);
  sp_chart_paint(&frame, &pen);
  cairo_destroy(cr);
}

static cairo_status_t
append_bytes(void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append(bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *
export_picture(const SpChartData *data, SpChartSeriesSet hidden, SpChartFormat format)
{
  GByteArray *bytes = g_byte_array_new();
  cairo_surface_t *surface;

  if (format == SP_CHART_FORMAT_SVG) {
    surface = cairo_svg_surface_create_for_stream(append_bytes, bytes, WIDTH, HEIGHT);
    paint_sheet(surface, data, hidden);
    cairo_surface_finish(surface);
  } else {
    surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH * PNG_SCALE, HEIGHT * PNG_SCALE);
    cairo_surface_set_device_scale(surface, PNG_SCALE, PNG_SCALE);
    paint_sheet(surface, data, hidden);
    cairo_surface_write_to_png_stream(surface, append_bytes, bytes);
  }
  cairo_surface_destroy(surface);
  return g_byte_array_free_to_bytes(bytes);
}

static void
add_x(SpTable *table, const SpChartData *data, double x)
{
  const char *name = sp_chart_axis_find_name(&data->x, x);

  if (name)
    sp_table_add_text(table, name);
  else
    sp_table_add_number(table, x, NULL);
}

static int
compare_spots(gconstpointer a, gconstpointer b)
{
  double x = ((const SpChartSpot *)a)->point->x;
  double other = ((const SpChartSpot *)b)->point->x;

  return (x > other) - (x < other);
}

/* A row for each x, and a column for each series. The sort is stable, so the spots of one x stay in
 * the order of their series. The caption stands once, in a last column. */
static void
fill_series_columns(SpTable *table, const SpChartData *data, SpChartSeriesSet hidden, GArray *spots)
{
  guint next = 0;

  sp_table_add_column(table, data->x.title, SP_ALIGN_RIGHT);
  for (guint i = 0; i < data->series->len; i++) {
    const SpChartSeries *series = g_ptr_array_index(data->series, i);

    if (!SP_HAS(hidden, i))
      sp_table_add_column(table, series->name, SP_ALIGN_RIGHT);
  }
  if (data->caption)
    sp_table_add_column(table, _("About"), SP_ALIGN_LEFT);
  g_array_sort(spots, compare_spots);
  while (next < spots->len) {
    double x = g_array_index(spots, SpChartSpot, next).point->x;
    bool is_first = next == 0;

    sp_table_add_row(table);
    add_x(table, data, x);
    for (guint i = 0; i < data->series->len; i++) {
      const SpChartSpot *spot = next < spots->len ? &g_array_index(spots, SpChartSpot, next) : NULL;

      if (spot && spot->series_index == i && spot->point->x == x) {
        sp_table_add_number(table, spot->point->y, NULL);
        next++;
      } else if (!SP_HAS(hidden, i)) {
        sp_table_add_text(table, NULL);
      }
    }
    if (data->caption && is_first)
      sp_table_add_text(table, data->caption);
  }
}

static GBytes *
export_table(const SpChartData *data, SpChartSeriesSet hidden)
{
  g_autoptr(GArray) spots = sp_chart_data_list_points(data, hidden);
  g_autoptr(SpTable) table = sp_table_new();
  char *text;

  fill_series_columns(table, data, hidden, spots);
  text = sp_table_to_string(table, SP_TABLE_CSV);
  return g_bytes_new_take(text, strlen(text));
}

GBytes *
sp_chart_export(const SpChartData *data, SpChartSeriesSet hidden, SpChartFormat format)
{
  if (format == SP_CHART_FORMAT_CSV)
    return export_table(data, hidden);
  return export_picture(data, hidden, format);
}
