/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-readout.h"

#include <math.h>

#define PADDING 8
/* The heading's. A style of -1 is that of a grey series. */
#define NO_STYLE G_MININT

typedef struct {
  int style;
  char *name;
  char *value;
  /* Lines of series are listed from the highest down, as they lie. */
  double height;
} Line;

static graphene_point_t
place_spot(const SpChartFrame *frame, guint index)
{
  return sp_chart_frame_place(frame, sp_chart_frame_spot(frame, index)->point);
}

int
sp_chart_readout_find(const SpChartFrame *frame, graphene_point_t pointer)
{
  double nearest = INFINITY;
  int cursor = SP_CHART_NO_CURSOR;

  if (pointer.x < frame->x.start - PADDING || pointer.y > frame->y.start + PADDING)
    return cursor;
  for (guint i = 0; i < frame->spots->len; i++) {
    graphene_point_t place = place_spot(frame, i);
    double distance = fabsf(place.x - pointer.x);

    if (distance < nearest) {
      nearest = distance;
      cursor = (int)i;
    }
  }
  return cursor;
}

static int
compare_stops(gconstpointer a, gconstpointer b, gpointer frame)
{
  float x = place_spot(frame, *(const guint *)a).x;
  float other = place_spot(frame, *(const guint *)b).x;

  return (x > other) - (x < other);
}

/* The spots that the keyboard visits, from left to right. */
static GArray *
list_stops(const SpChartFrame *frame)
{
  GArray *stops = g_array_sized_new(FALSE, FALSE, sizeof(guint), frame->spots->len);
  guint kept = 0;

  for (guint i = 0; i < frame->spots->len; i++)
    g_array_append_val(stops, i);
  g_array_sort_with_data(stops, compare_stops, (gpointer)frame);
  for (guint i = 0; i < stops->len; i++) {
    const guint *stop = &g_array_index(stops, guint, i);

    if (i == 0 || compare_stops(stop, &g_array_index(stops, guint, kept - 1), (gpointer)frame) != 0)
      g_array_index(stops, guint, kept++) = *stop;
  }
  return g_array_set_size(stops, kept);
}

int
sp_chart_readout_move(const SpChartFrame *frame, int cursor, int steps)
{
  g_autoptr(GArray) stops = list_stops(frame);
  const SpChartData *data = frame->data;
  int at = 0;

  if (stops->len == 0)
    return SP_CHART_NO_CURSOR;
  for (guint i = 0; i < stops->len; i++) {
    guint stop = g_array_index(stops, guint, i);
    double x = sp_chart_frame_spot(frame, stop)->point->x;

    if (cursor == SP_CHART_NO_CURSOR ? data->mark_label && x == data->mark
                                     : x == sp_chart_frame_spot(frame, cursor)->point->x)
      at = (int)i;
  }
  if (cursor != SP_CHART_NO_CURSOR || abs(steps) > 1)
    at = CLAMP(at + steps, 0, (int)stops->len - 1);
  return (int)g_array_index(stops, guint, at);
}

static void
clear_line(gpointer data)
{
  g_free(((Line *)data)->name);
  g_free(((Line *)data)->value);
}

static int
compare_lines(gconstpointer a, gconstpointer b)
{
  double height = ((const Line *)a)->height;
  double other = ((const Line *)b)->height;

  return (height < other) - (height > other);
}

/* The first is the heading, which gives the x. Each of the others is a series that has it. */
static GArray *
list_lines(const SpChartFrame *frame, int cursor)
{
  const SpChartData *data = frame->data;
  const double x = sp_chart_frame_spot(frame, cursor)->point->x;
  const Line heading = {NO_STYLE, g_strdup(data->x.title), sp_chart_axis_format(&data->x, x),
                        INFINITY};
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));

  g_array_set_clear_func(lines, clear_line);
  g_array_append_val(lines, heading);
  for (guint i = 0; i < frame->spots->len; i++) {
    const SpChartSpot *spot = sp_chart_frame_spot(frame, i);

    if (spot->point->x == x) {
      Line line = {spot->series->style, g_strdup(spot->series->name),
                   sp_chart_axis_format(&data->y, spot->point->y), spot->point->y};

      g_array_append_val(lines, line);
    }
  }
  g_array_sort(lines, compare_lines);
  return lines;
}

char *
sp_chart_readout_describe(const SpChartFrame *frame, int cursor)
{
  g_autoptr(GArray) lines = list_lines(frame, cursor);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < lines->len; i++) {
    const Line *line = &g_array_index(lines, Line, i);

    g_string_append_printf(text, "%s%s%s%s", i > 0 ? "; " : "", line->name,
                           *line->value ? ": " : "", line->value);
  }
  return g_string_free(text, FALSE);
}

static void
paint_cursor(const SpChartFrame *frame, SpChartPen *pen, int cursor)
{
  graphene_point_t at = place_spot(frame, cursor);

  sp_chart_pen_rule(pen, at.x, frame->y.end, at.x, frame->y.start, SP_CHART_INK_RULE);
  for (guint i = 0; i < frame->spots->len; i++) {
    graphene_point_t place = place_spot(frame, i);

    if (place.x == at.x)
      sp_chart_pen_marker(pen, sp_chart_frame_spot(frame, i)->series->style, place.x, place.y,
                          pen->line / 3.2);
  }
}

static double
measure_indent(const Line *line, SpChartPen *pen)
{
  return line->style == NO_STYLE ? 0 : pen->line + 4;
}

static double
measure_lines(const GArray *lines, SpChartPen *pen)
{
  double widest = 0;

  for (guint i = 0; i < lines->len; i++) {
    const Line *line = &g_array_index(lines, Line, i);
    double width = measure_indent(line, pen) + sp_chart_pen_set_text(pen, line->name, i == 0, 0);

    width += pen->line + sp_chart_pen_set_text(pen, line->value, true, 0);
    widest = MAX(widest, width);
  }
  return widest;
}

void
sp_chart_readout_paint(const SpChartFrame *frame, SpChartPen *pen, int cursor)
{
  g_autoptr(GArray) lines = list_lines(frame, cursor);
  graphene_point_t at = place_spot(frame, cursor);
  double wanted = measure_lines(lines, pen) + 2 * PADDING;
  double width = MIN(wanted, frame->width - 1);
  guint count = MIN(lines->len, (guint)MAX(1, (frame->height - 2 * PADDING) / pen->line));
  double height = count * pen->line + 2 * PADDING;
  double left =
      at.x + pen->line + width < frame->width ? at.x + pen->line : MAX(0, at.x - pen->line - width);
  double top = frame->y.end + PADDING;

  top = MAX(0, MIN(top, frame->height - height - 1));
  paint_cursor(frame, pen, cursor);
  sp_chart_pen_plate(pen, left, top, width, height);
  for (guint i = 0; i < count; i++) {
    const Line *line = &g_array_index(lines, Line, i);
    double y = top + PADDING + i * pen->line;
    double indent = measure_indent(line, pen);
    double value_width = sp_chart_pen_set_text(pen, line->value, true, 0);

    sp_chart_pen_show(pen, left + width - PADDING - value_width, y, SP_CHART_INK_TEXT);
    if (line->style != NO_STYLE)
      sp_chart_pen_sample(pen, line->style, left + PADDING, y + pen->line / 2, pen->line);
    sp_chart_pen_set_text(pen, line->name, i == 0, width - 2 * PADDING - indent - value_width);
    sp_chart_pen_show(pen, left + PADDING + indent, y, SP_CHART_INK_TEXT);
  }
}
