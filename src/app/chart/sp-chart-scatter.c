/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-scatter.h"

#include "app/chart/sp-chart-text.h"

#include <math.h>

enum {
  N_DIRECTIONS = 16,
  N_RINGS = 8,
  INSET = 5,
};

static graphene_rect_t
box_around(graphene_point_t centre, double width, double height)
{
  return GRAPHENE_RECT_INIT((float)(centre.x - width / 2), (float)(centre.y - height / 2),
                            (float)width, (float)height);
}

/* Small boxes along a line, which stand for it where labels must keep clear. */
static void
take_line(GArray *taken, graphene_point_t from, graphene_point_t to)
{
  int n_boxes = (int)(graphene_point_distance(&from, &to, NULL, NULL) / 8);

  for (int i = 1; i < n_boxes; i++) {
    graphene_point_t on_line;
    graphene_rect_t box;

    graphene_point_interpolate(&from, &to, (double)i / n_boxes, &on_line);
    box = box_around(on_line, 1, 1);
    g_array_append_val(taken, box);
  }
}

static bool
touches_any(const GArray *boxes, const graphene_rect_t *box)
{
  for (guint i = 0; i < boxes->len; i++) {
    if (graphene_rect_intersection(&g_array_index(boxes, graphene_rect_t, i), box, NULL))
      return true;
  }
  return false;
}

static bool
crosses_any(const GArray *boxes, graphene_point_t from, graphene_point_t to)
{
  g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(graphene_rect_t));

  take_line(line, from, to);
  for (guint i = 0; i < line->len; i++) {
    if (touches_any(boxes, &g_array_index(line, graphene_rect_t, i)))
      return true;
  }
  return false;
}

static bool
is_free(const SpChartFrame *frame, const GArray *taken, const graphene_rect_t *box)
{
  graphene_rect_t plot = GRAPHENE_RECT_INIT((float)frame->x.start, (float)frame->y.end,
                                            (float)(frame->width - frame->x.start),
                                            (float)(frame->y.start - frame->y.end));

  return graphene_rect_contains_rect(&plot, box) && !touches_any(taken, box);
}

/* Tries ever wider rings around @point, each from the upper right. @anchor is where the box comes
 * nearest. */
static bool
find_room(const SpChartFrame *frame, const SpChartPen *pen, const GArray *taken,
          const GArray *labels, graphene_point_t point, graphene_rect_t *box,
          graphene_point_t *anchor)
{
  for (int attempt = 0; attempt < N_RINGS * N_DIRECTIONS; attempt++) {
    int ring = attempt / N_DIRECTIONS;
    int step = (attempt % N_DIRECTIONS + 1) / 2 * (attempt % 2 ? 1 : -1);
    double angle = G_PI_4 + step * 2 * G_PI / N_DIRECTIONS;
    double reach = pen->line * (1 + 0.8 * ring);
    double across = CLAMP(3 * cos(angle), -1, 1);
    double up = CLAMP(1.5 * sin(angle), -1, 1);

    *anchor = GRAPHENE_POINT_INIT((float)(point.x + reach * cos(angle)),
                                  (float)(point.y - reach * sin(angle)));
    *box = box_around(GRAPHENE_POINT_INIT((float)(anchor->x + across * box->size.width / 2),
                                          (float)(anchor->y - up * box->size.height / 2)),
                      box->size.width, box->size.height);
    if (is_free(frame, taken, box) && !crosses_any(labels, point, *anchor))
      return true;
  }
  return false;
}

static void
paint_label(const SpChartFrame *frame, const SpChartPen *pen, GArray *taken, GArray *labels,
            const SpChartGroup *group)
{
  g_autofree char *text = sp_chart_describe_group(group);
  graphene_point_t point = sp_chart_frame_place(frame, group->point);
  double width = sp_chart_pen_set_text(pen, text, false, frame->x.end - frame->x.start - pen->line);
  graphene_rect_t box = box_around(point, width + 2 * INSET, pen->line + 2);
  graphene_point_t anchor;

  /* In a crowd it may lie under points, but never under another label. */
  if (!find_room(frame, pen, taken, labels, point, &box, &anchor) &&
      !find_room(frame, pen, labels, labels, point, &box, &anchor))
    return;
  g_array_append_val(taken, box);
  g_array_append_val(labels, box);
  take_line(taken, point, anchor);
  sp_chart_pen_plate(pen, box.origin.x, box.origin.y, box.size.width, box.size.height);
  sp_chart_pen_show(pen, box.origin.x + INSET, box.origin.y + 1, SP_CHART_INK_TEXT);
  sp_chart_pen_use_ink(pen, SP_CHART_INK_DIM);
  cairo_set_line_width(pen->cr, 1);
  cairo_move_to(pen->cr, point.x, point.y);
  cairo_line_to(pen->cr, anchor.x, anchor.y);
  cairo_stroke(pen->cr);
}

static void
paint_front(const SpChartFrame *frame, const SpChartPen *pen, GArray *taken, const GArray *groups)
{
  graphene_point_t last = {0};

  for (guint i = 0; i < groups->len; i++) {
    graphene_point_t place =
        sp_chart_frame_place(frame, g_array_index(groups, SpChartGroup, i).point);

    if (i > 0)
      take_line(taken, last, place);
    cairo_line_to(pen->cr, place.x, place.y);
    last = place;
  }
  sp_chart_pen_use_ink(pen, SP_CHART_INK_RULE);
  cairo_set_line_width(pen->cr, 1.2);
  cairo_stroke(pen->cr);
}

static void
paint_points(const SpChartFrame *frame, const SpChartPen *pen, bool standing_out)
{
  cairo_push_group(pen->cr);
  for (guint i = 0; i < frame->spots->len; i++) {
    const SpChartSpot *spot = sp_chart_frame_spot(frame, i);
    graphene_point_t place = sp_chart_frame_place(frame, spot->point);

    if (spot->point->stands_out == standing_out)
      sp_chart_pen_marker(pen, spot->series->style, place.x, place.y,
                          pen->line / (standing_out ? 3 : 4.5));
  }
  cairo_pop_group_to_source(pen->cr);
  cairo_paint_with_alpha(pen->cr, standing_out || pen->high_contrast ? 1 : 0.6);
}

void
sp_chart_scatter_paint(const SpChartFrame *frame, const SpChartPen *pen)
{
  g_autoptr(GArray) groups = sp_chart_group_standouts(frame->spots);
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(graphene_rect_t));
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(graphene_rect_t));

  for (guint i = 0; i < frame->spots->len; i++) {
    graphene_point_t place = sp_chart_frame_place(frame, sp_chart_frame_spot(frame, i)->point);
    graphene_rect_t box = box_around(place, 0.7 * pen->line, 0.7 * pen->line);

    g_array_append_val(taken, box);
  }
  paint_front(frame, pen, taken, groups);
  for (guint i = 0; i < groups->len; i++)
    paint_label(frame, pen, taken, labels, &g_array_index(groups, SpChartGroup, i));
  paint_points(frame, pen, false);
  paint_points(frame, pen, true);
}
