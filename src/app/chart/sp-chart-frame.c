/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-frame.h"

#include <math.h>

/* A first bar is cut if it is this many times as high as any other. */
#define DWARFING 2.5
/* With no more bars than this, each is wide enough to read however low it is. */
#define FEW_BARS 12
/* The axis has room for this many, so that a lone bar is not a wall. */
#define FEWEST_BARS 4
#define GAP 6

typedef struct {
  double min;
  double max;
} Range;

static void
include(Range *range, double value)
{
  range->min = MIN(range->min, value);
  range->max = MAX(range->max, value);
}

static void
cut_first_bar(SpChartFrame *self, Range x, Range *y)
{
  double rest = 0;

  for (guint i = 0; i < self->spots->len; i++) {
    const SpChartPoint *point = sp_chart_frame_spot(self, i)->point;

    if (point->x > x.min)
      rest = MAX(rest, point->y);
  }
  if (x.max - x.min > FEW_BARS && rest > 0 && y->max > DWARFING * rest) {
    self->cut_peak = y->max;
    y->max = rest * 1.1;
  }
}

static void
find_ranges(SpChartFrame *self, Range *x, Range *y)
{
  *x = *y = (Range){INFINITY, -INFINITY};
  for (guint i = 0; i < self->spots->len; i++) {
    include(x, sp_chart_frame_spot(self, i)->point->x);
    include(y, sp_chart_frame_spot(self, i)->point->y);
  }
  if (self->data->kind == SP_CHART_KIND_BARS)
    cut_first_bar(self, *x, y);
  if (self->data->mark_label)
    include(x, self->data->mark);
  if (self->data->kind == SP_CHART_KIND_BARS)
    *x = (Range){x->min - 0.5, MAX(x->max, x->min + FEWEST_BARS - 1) + 0.5};
}

static double
measure_ticks(const SpChartRuler *ruler, SpChartPen *pen)
{
  double widest = 0;

  for (int i = 0; i < ruler->n_ticks; i++) {
    double width = sp_chart_pen_set_text(pen, ruler->ticks[i].text, false, 0);

    widest = MAX(widest, width);
  }
  return widest;
}

void
sp_chart_frame_init(SpChartFrame *self, SpChartPen *pen, const SpChartData *data,
                    SpChartSeriesSet hidden, double width, double height)
{
  double bottom = height - 2 * pen->line - 1.5 * GAP;
  double left;
  double top;
  Range x;
  Range y;

  *self = (SpChartFrame){data, hidden, sp_chart_data_list_points(data, hidden), width, height};
  if (self->spots->len == 0)
    return;
  find_ranges(self, &x, &y);

  top = data->mark_label || self->cut_peak > 0 ? pen->line + GAP : pen->line / 2 + 1;
  sp_chart_ruler_init(&self->y, &data->y, y.min, y.max, (int)((bottom - top) / (1.5 * pen->line)),
                      true);
  self->y.start = MAX(bottom, top + 1);
  self->y.end = top;

  left = pen->line + measure_ticks(&self->y, pen) + 2 * GAP;
  sp_chart_ruler_init(&self->x, &data->x, x.min, x.max, (int)((width - left) / (3 * pen->line)),
                      false);
  self->x.start = left;
  self->x.end = MAX(width - 2 * GAP, left + 1);
}

void
sp_chart_frame_clear(SpChartFrame *self)
{
  g_clear_pointer(&self->spots, g_array_unref);
}

graphene_point_t
sp_chart_frame_place(const SpChartFrame *self, const SpChartPoint *point)
{
  return GRAPHENE_POINT_INIT((float)sp_chart_ruler_to_pixel(&self->x, point->x),
                             (float)sp_chart_ruler_to_pixel(&self->y, MIN(point->y, self->y.max)));
}

static void
paint_y_axis(const SpChartFrame *self, SpChartPen *pen)
{
  double width;

  for (int i = 0; i < self->y.n_ticks; i++) {
    double y = sp_chart_ruler_to_pixel(&self->y, self->y.ticks[i].value);

    sp_chart_pen_rule(pen, self->x.start, y, self->x.end, y, SP_CHART_INK_GRID);
    width = sp_chart_pen_set_text(pen, self->y.ticks[i].text, false, 0);
    sp_chart_pen_show(pen, self->x.start - GAP - width, y - pen->line / 2, SP_CHART_INK_DIM);
  }
  width = sp_chart_pen_set_text(pen, self->data->y.title, false, self->height);
  cairo_save(pen->cr);
  cairo_rotate(pen->cr, -G_PI_2);
  sp_chart_pen_show(pen, -MAX(width, (self->y.start + self->y.end + width) / 2), 0,
                    SP_CHART_INK_DIM);
  cairo_restore(pen->cr);
}

static void
paint_x_axis(const SpChartFrame *self, SpChartPen *pen)
{
  double bottom = self->y.start;
  double taken = -INFINITY;
  double width;

  sp_chart_pen_rule(pen, self->x.start, bottom, self->x.end, bottom, SP_CHART_INK_RULE);
  for (int i = 0; i < self->x.n_ticks; i++) {
    const SpChartTick *tick = &self->x.ticks[i];
    double x = sp_chart_ruler_to_pixel(&self->x, tick->value);
    double left;

    sp_chart_pen_rule(pen, x, bottom, x, bottom + GAP / 2.0, SP_CHART_INK_RULE);
    width = sp_chart_pen_set_text(pen, tick->text, false, 0);
    left = MIN(x - width / 2, self->width - width);
    if (left < taken + GAP)
      continue;
    sp_chart_pen_show(pen, left, bottom + GAP, SP_CHART_INK_DIM);
    taken = left + width;
  }
  width = sp_chart_pen_set_text(pen, self->data->x.title, false, self->width);
  sp_chart_pen_show(pen, MIN((self->x.start + self->x.end - width) / 2, self->width - width),
                    self->height - pen->line, SP_CHART_INK_DIM);
}

/* Gives where its text ends. */
static double
paint_cut_note(const SpChartFrame *self, SpChartPen *pen)
{
  g_autofree char *peak = sp_chart_axis_format(&self->data->y, self->cut_peak);
  g_autofree char *note = g_strconcat("↑ ", peak, NULL);
  double width = sp_chart_pen_set_text(pen, note, false, 0);

  sp_chart_pen_show(pen, self->x.start, 0, SP_CHART_INK_DIM);
  return self->x.start + width + 2 * GAP;
}

static void
paint_mark(const SpChartFrame *self, SpChartPen *pen, double first_free)
{
  static const double dashes[] = {3, 3};
  double x = sp_chart_ruler_to_pixel(&self->x, self->data->mark);
  double width = sp_chart_pen_set_text(pen, self->data->mark_label, true, self->width - first_free);

  sp_chart_pen_show(pen, CLAMP(x - width / 2, first_free, self->width - width), 0,
                    SP_CHART_INK_TEXT);
  cairo_save(pen->cr);
  cairo_set_dash(pen->cr, dashes, G_N_ELEMENTS(dashes), 0.5);
  sp_chart_pen_rule(pen, x, pen->line + 1, x, self->y.start, SP_CHART_INK_DIM);
  cairo_restore(pen->cr);
}

void
sp_chart_frame_paint(const SpChartFrame *self, SpChartPen *pen)
{
  double first_free = self->x.start - GAP;

  paint_y_axis(self, pen);
  paint_x_axis(self, pen);
  if (self->cut_peak > 0)
    first_free = paint_cut_note(self, pen);
  if (self->data->mark_label)
    paint_mark(self, pen, first_free);
}
