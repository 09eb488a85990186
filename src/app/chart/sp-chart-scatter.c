/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-scatter.h"

#include "app/chart/sp-chart-text.h"

#include <math.h>

enum {
  N_DIRECTIONS = 16,
  N_RINGS = 8,
};

static graphene_rect_t
box_around(graphene_point_t centre, double width, double height)
{
  return GRAPHENE_RECT_INIT((float)(centre.x - width / 2), (float)(centre.y - height / 2),
                            (float)width, (float)height);
}

static bool
is_free(const SpChartFrame *frame, const GArray *taken, const graphene_rect_t *box)
{
  graphene_rect_t plot = GRAPHENE_RECT_INIT((float)frame->x.start, (float)frame->y.end,
                                            (float)(frame->width - frame->x.start),
                                            (float)(frame->y.start - frame->y.end));

  if (!graphene_rect_contains_rect(&plot, box))
    return false;
  for (guint i = 0; i < taken->len; i++) {
    if (graphene_rect_intersection(&g_array_index(taken, graphene_rect_t, i), box, NULL))
      return false;
  }
  return true;
}

/* Tries ever wider rings around @point, each from the upper right. @anchor is where the box comes
 * nearest. */
static bool
find_room(const SpChartFrame *frame, const SpChartPen *pen, const GArray *taken,
          graphene_point_t point, graphene_rect_t *box, graphene_point_t *anchor)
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
    if (is_free(frame, taken, box))
      return true;
  }
  return false;
}

static void
paint_label(const SpChartFrame *frame, const SpChartPen *pen, GArray *taken,
            const SpChartGroup *group)
{
  g_autofree char *text = sp_chart_describe_group(group);
  graphene_point_t point = sp_chart_frame_place(frame, group->point);
  double width = sp_chart_pen_set_text(pen, text, false, frame->x.end - frame->x.start - pen->line);
  graphene_rect_t box = box_around(point, width + 4, pen->line);
  graphene_point_t anchor;

  if (!find_room(frame, pen, taken, point, &box, &anchor))
    return;
  g_array_append_val(taken, box);
  sp_chart_pen_show(pen, box.origin.x + 2, box.origin.y, SP_CHART_INK_TEXT);
  sp_chart_pen_use_ink(pen, SP_CHART_INK_DIM);
  cairo_set_line_width(pen->cr, 1);
  cairo_move_to(pen->cr, point.x, point.y);
  cairo_line_to(pen->cr, anchor.x, anchor.y);
  cairo_stroke(pen->cr);
}

/* Also keeps labels off the line, by taking small boxes along it. */
static void
paint_front(const SpChartFrame *frame, const SpChartPen *pen, GArray *taken, const GArray *groups)
{
  graphene_point_t last = {0};

  for (guint i = 0; i < groups->len; i++) {
    graphene_point_t place =
        sp_chart_frame_place(frame, g_array_index(groups, SpChartGroup, i).point);
    int n_boxes = i == 0 ? 0 : (int)(graphene_point_distance(&last, &place, NULL, NULL) / 8);

    for (int j = 1; j < n_boxes; j++) {
      graphene_point_t on_line;
      graphene_rect_t box;

      graphene_point_interpolate(&last, &place, (double)j / n_boxes, &on_line);
      box = box_around(on_line, 1, 1);
      g_array_append_val(taken, box);
    }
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

  for (guint i = 0; i < frame->spots->len; i++) {
    graphene_point_t place = sp_chart_frame_place(frame, sp_chart_frame_spot(frame, i)->point);
    graphene_rect_t box = box_around(place, 0.7 * pen->line, 0.7 * pen->line);

    g_array_append_val(taken, box);
  }
  paint_front(frame, pen, taken, groups);
  for (guint i = 0; i < groups->len; i++)
    paint_label(frame, pen, taken, &g_array_index(groups, SpChartGroup, i));
  paint_points(frame, pen, false);
  paint_points(frame, pen, true);
}
