/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-paint.h"

#include "app/chart/sp-chart-text.h"

#include <math.h>

/* The least distance between the markers of one line, in lines of text. */
#define MARKER_SPACING 7

/* Each series marks different points, so that lines which coincide can all be seen. */
static void
paint_markers(const SpChartFrame *frame, SpChartPen *pen, guint index)
{
  const SpChartSeries *series = g_ptr_array_index(frame->data->series, index);
  guint count = series->points->len;
  double span =
      fabs(sp_chart_series_point(series, count - 1)->x - sp_chart_series_point(series, 0)->x) *
      sp_chart_ruler_unit(&frame->x);
  double gap = count > 1 ? MAX(span / (count - 1), 0.01) : INFINITY;
  guint stride = gap > 3 * pen->line ? 1 : (guint)ceil(MARKER_SPACING * pen->line / gap);

  stride = MIN(stride, count);
  for (guint i = index * stride / frame->data->series->len; i < count; i += stride) {
    const SpChartPoint *point = sp_chart_series_point(series, i);
    graphene_point_t place = sp_chart_frame_place(frame, point);
    bool is_on_axis = frame->data->kind == SP_CHART_KIND_BARS && place.y > frame->y.start - 3;

    if (isfinite(point->y) && !is_on_axis)
      sp_chart_pen_marker(pen, series->style, place.x, place.y, pen->line / 4.5);
  }
}

static void
paint_line(const SpChartFrame *frame, SpChartPen *pen, const SpChartSeries *series)
{
  for (guint i = 0; i < series->points->len; i++) {
    const SpChartPoint *point = sp_chart_series_point(series, i);
    graphene_point_t place = sp_chart_frame_place(frame, point);

    if (isfinite(point->y))
      cairo_line_to(pen->cr, place.x, place.y);
    else
      cairo_new_sub_path(pen->cr);
  }
  sp_chart_pen_stroke(pen, series->style);
}

static void
paint_bars(const SpChartFrame *frame, SpChartPen *pen, const SpChartSeries *series)
{
  double unit = sp_chart_ruler_unit(&frame->x);

  for (guint i = 0; i < series->points->len; i++) {
    graphene_point_t place = sp_chart_frame_place(frame, sp_chart_series_point(series, i));
    double left = round(place.x - unit / 2);
    double width = round(place.x + unit / 2) - left - (unit >= 4 ? ceil(unit / 12) : 0);

    cairo_rectangle(pen->cr, left, place.y, MAX(width, 1), frame->y.start - place.y);
  }
  sp_chart_pen_use_color(pen, series->style, pen->high_contrast ? 1 : 0.85);
  cairo_fill(pen->cr);
}

static void
paint_outline(const SpChartFrame *frame, SpChartPen *pen, const SpChartSeries *series)
{
  double half = sp_chart_ruler_unit(&frame->x) / 2;
  graphene_point_t place = sp_chart_frame_place(frame, sp_chart_series_point(series, 0));

  cairo_move_to(pen->cr, place.x - half, frame->y.start);
  for (guint i = 0; i < series->points->len; i++) {
    place = sp_chart_frame_place(frame, sp_chart_series_point(series, i));
    cairo_line_to(pen->cr, place.x, place.y);
  }
  cairo_line_to(pen->cr, place.x + half, frame->y.start);
  sp_chart_pen_use_color(pen, series->style, 0.07);
  cairo_fill_preserve(pen->cr);
  sp_chart_pen_stroke(pen, series->style);
}

static bool
is_drawn(const SpChartFrame *frame, guint index)
{
  const SpChartSeries *series = g_ptr_array_index(frame->data->series, index);

  return !SP_HAS(frame->hidden, index) && series->points->len > 0;
}

static void
paint_series(const SpChartFrame *frame, SpChartPen *pen)
{
  const GPtrArray *all = frame->data->series;
  const SpChartSeries *first = sp_chart_frame_spot(frame, 0)->series;
  bool is_bars = frame->data->kind == SP_CHART_KIND_BARS;

  if (is_bars && first == sp_chart_frame_spot(frame, frame->spots->len - 1)->series) {
    paint_bars(frame, pen, first);
    return;
  }
  for (guint i = 0; i < all->len; i++) {
    if (is_drawn(frame, i))
      (is_bars ? paint_outline : paint_line)(frame, pen, g_ptr_array_index(all, i));
  }
  for (guint i = 0; i < all->len; i++) {
    if (is_drawn(frame, i))
      paint_markers(frame, pen, i);
  }
}

static void
paint_empty(const SpChartFrame *frame, SpChartPen *pen)
{
  const double height = sp_chart_pen_set_paragraph(
      pen, sp_chart_describe_empty(frame->data, frame->hidden), frame->width, PANGO_ALIGN_CENTER);

  sp_chart_pen_show(pen, 0, (frame->height - height) / 2, SP_CHART_INK_DIM);
}

void
sp_chart_paint(const SpChartFrame *frame, SpChartPen *pen)
{
  if (frame->spots->len == 0) {
    paint_empty(frame, pen);
    return;
  }
  sp_chart_frame_paint(frame, pen);
  paint_series(frame, pen);
}
