/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/sp-enum.h"
#include "dice/sp-dist.h"

/* What a chart shows. It knows nothing of any game, and all its text is plain.
 *
 *   g_autoptr(SpChartData) data = sp_chart_data_new(SP_CHART_KIND_BARS, _("Damage of one bolt"));
 *   sp_chart_data_set_x_axis(data, _("Damage (hit points)"), SP_CHART_SCALE_WHOLE);
 *   sp_chart_data_set_y_axis(data, _("Chance"), SP_CHART_SCALE_CHANCE);
 *   sp_chart_series_add_dist(sp_chart_data_add_series(data, _("Bolt"), 0), dist);
 *   sp_chart_set_data(chart, data);
 */

typedef enum {
  SP_CHART_KIND_LINES,
  /* A distribution over whole numbers: bars for one series, outlines for several. */
  SP_CHART_KIND_BARS,
} SpChartKind;

typedef enum {
  SP_CHART_SCALE_NUMBER,
  /* Ticks fall on whole numbers only. */
  SP_CHART_SCALE_WHOLE,
  /* From 0 to 1, shown in percent. */
  SP_CHART_SCALE_CHANCE,
} SpChartScale;

typedef struct {
  double value;
  char *name;
  /* Whether it has a tick, or is named only in the read-out. */
  bool is_tick;
} SpChartNamedValue;

typedef struct {
  /* With the unit: "Damage (hit points)". */
  char *title;
  SpChartScale scale;
  /* Reaches zero however far the points are from it. */
  bool from_zero;
  /* Of SpChartNamedValue. If there are any, they replace the numbers. */
  GArray *names;
} SpChartAxis;

typedef struct {
  double x;
  /* A value that is not finite leaves a gap. */
  double y;
} SpChartPoint;

typedef struct {
  char *name;
  /* Picks its colour, dashes and marker: 0 to 7, or -1 for grey. */
  int style;
  /* Of SpChartPoint; in order of x. */
  GArray *points;
} SpChartSeries;

typedef struct {
  SpChartKind kind;
  char *title;
  /* What it is of and what it assumes, which goes with every export; or NULL. */
  char *caption;
  SpChartAxis x;
  SpChartAxis y;
  /* Of SpChartSeries. */
  GPtrArray *series;
  /* A marked place on the x axis, such as the present value; none if the label is NULL. */
  char *mark_label;
  double mark;
  /* Stands in for the plot if there are no points; or NULL. */
  char *empty_text;
} SpChartData;

enum {
  SP_CHART_MAX_SERIES = 32,
};

/* A set of series by index, for SP_BIT() and SP_HAS(). */
typedef guint32 SpChartSeriesSet;

/* A point, with where it is in its data. */
typedef struct {
  const SpChartSeries *series;
  const SpChartPoint *point;
  guint series_index;
} SpChartSpot;

/* It may be made on any thread, and must not change once a chart shows it. */
SpChartData *sp_chart_data_new(SpChartKind kind, const char *title);
SpChartData *sp_chart_data_ref(SpChartData *self);
void sp_chart_data_unref(SpChartData *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpChartData, sp_chart_data_unref)

/* Each copies its text. */
void sp_chart_data_set_caption(SpChartData *self, const char *caption);
void sp_chart_data_set_x_axis(SpChartData *self, const char *title, SpChartScale scale);
void sp_chart_data_set_y_axis(SpChartData *self, const char *title, SpChartScale scale);
void sp_chart_data_set_mark(SpChartData *self, double x, const char *label);
void sp_chart_data_set_empty_text(SpChartData *self, const char *text);

/* The series belongs to @self. */
SpChartSeries *sp_chart_data_add_series(SpChartData *self, const char *name, int style);

/* Points must come in order of x. */
void sp_chart_series_add(SpChartSeries *self, double x, double y);

/* The chance of each value, or of at least each value. A tail too thin to see is left off. */
void sp_chart_series_add_dist(SpChartSeries *self, SpDist dist);
void sp_chart_series_add_at_least(SpChartSeries *self, SpDist dist);

static inline const SpChartPoint *
sp_chart_series_point(const SpChartSeries *self, guint index)
{
  return &g_array_index(self->points, SpChartPoint, index);
}

/* The point at exactly @x, or NULL. */
const SpChartPoint *sp_chart_series_find(const SpChartSeries *self, double x);

/* A GArray of SpChartSpot: every point that is drawn, series by series. */
GArray *sp_chart_data_list_points(const SpChartData *self, SpChartSeriesSet hidden);

/* Writes @value as @name, on the axis if @is_tick and in the read-out always. */
void sp_chart_axis_name_value(SpChartAxis *self, double value, const char *name, bool is_tick);

/* NULL if the value has no name. */
const char *sp_chart_axis_find_name(const SpChartAxis *self, double value);

/* A value as the read-out gives it: "12.5", "95%", "Expert". */
char *sp_chart_axis_format(const SpChartAxis *self, double value);
