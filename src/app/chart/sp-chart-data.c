/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-data.h"

#include <math.h>

/* The share of a distribution's upper tail that is not drawn. */
#define UNSEEN_TAIL 1e-4

static void
clear_named_value(gpointer data)
{
  g_free(((SpChartNamedValue *)data)->name);
}

static void
free_series(gpointer data)
{
  SpChartSeries *series = data;

  g_free(series->name);
  g_array_unref(series->points);
  g_free(series);
}

static void
init_axis(SpChartAxis *axis)
{
  axis->title = g_strdup("");
  axis->names = g_array_new(FALSE, FALSE, sizeof(SpChartNamedValue));
  g_array_set_clear_func(axis->names, clear_named_value);
}

static void
clear_data(gpointer data)
{
  SpChartData *self = data;

  g_free(self->title);
  g_free(self->caption);
  g_free(self->x.title);
  g_array_unref(self->x.names);
  g_free(self->y.title);
  g_array_unref(self->y.names);
  g_ptr_array_unref(self->series);
  g_free(self->mark_label);
  g_free(self->empty_text);
}

static void
replace_text(char **place, const char *text)
{
  g_free(*place);
  *place = g_strdup(text);
}

SpChartData *
sp_chart_data_new(SpChartKind kind, const char *title)
{
  SpChartData *self = g_atomic_rc_box_new0(SpChartData);

  self->kind = kind;
  self->title = g_strdup(title);
  init_axis(&self->x);
  init_axis(&self->y);
  self->y.from_zero = kind == SP_CHART_KIND_BARS;
  self->series = g_ptr_array_new_with_free_func(free_series);
  return self;
}

SpChartData *
sp_chart_data_ref(SpChartData *self)
{
  return g_atomic_rc_box_acquire(self);
}

void
sp_chart_data_unref(SpChartData *self)
{
  g_atomic_rc_box_release_full(self, clear_data);
}

void
sp_chart_data_set_caption(SpChartData *self, const char *caption)
{
  replace_text(&self->caption, caption);
}

void
sp_chart_data_set_x_axis(SpChartData *self, const char *title, SpChartScale scale)
{
  replace_text(&self->x.title, title);
  self->x.scale = scale;
}

void
sp_chart_data_set_y_axis(SpChartData *self, const char *title, SpChartScale scale)
{
  replace_text(&self->y.title, title);
  self->y.scale = scale;
}

void
sp_chart_data_set_mark(SpChartData *self, double x, const char *label)
{
  replace_text(&self->mark_label, label);
  self->mark = x;
}

void
sp_chart_data_set_empty_text(SpChartData *self, const char *text)
{
  replace_text(&self->empty_text, text);
}

SpChartSeries *
sp_chart_data_add_series(SpChartData *self, const char *name, int style)
{
  SpChartSeries *series = g_new0(SpChartSeries, 1);

  g_assert(self->series->len < SP_CHART_MAX_SERIES);
  series->name = g_strdup(name);
  series->style = style;
  series->points = g_array_new(FALSE, FALSE, sizeof(SpChartPoint));
  g_ptr_array_add(self->series, series);
  return series;
}

void
sp_chart_series_add(SpChartSeries *self, double x, double y)
{
  g_array_append_vals(self->points, &(SpChartPoint){x, y}, 1);
}

/* How many of its values are worth drawing. */
static int
count_seen(SpDist dist)
{
  int count = dist.length;
  double tail = 0;

  while (count > 1 && tail + dist.p[count - 1] < UNSEEN_TAIL)
    tail += dist.p[--count];
  return count;
}

void
sp_chart_series_add_dist(SpChartSeries *self, SpDist dist)
{
  int count = count_seen(dist);

  for (int i = 0; i < count; i++)
    sp_chart_series_add(self, dist.min + i, dist.p[i]);
}

void
sp_chart_series_add_at_least(SpChartSeries *self, SpDist dist)
{
  int end = dist.min + count_seen(dist);
  double rest = sp_dist_mass(dist);

  for (int value = MIN(0, dist.min); value < end; value++) {
    sp_chart_series_add(self, value, CLAMP(rest, 0, 1));
    rest -= sp_dist_chance(dist, value);
  }
}

const SpChartPoint *
sp_chart_series_find(const SpChartSeries *self, double x)
{
  for (guint i = 0; i < self->points->len; i++) {
    if (sp_chart_series_point(self, i)->x == x)
      return sp_chart_series_point(self, i);
  }
  return NULL;
}

GArray *
sp_chart_data_list_points(const SpChartData *self, SpChartSeriesSet hidden)
{
  GArray *spots = g_array_new(FALSE, FALSE, sizeof(SpChartSpot));

  for (guint i = 0; i < self->series->len; i++) {
    const SpChartSeries *series = g_ptr_array_index(self->series, i);

    for (guint j = 0; j < series->points->len && !SP_HAS(hidden, i); j++) {
      SpChartSpot spot = {series, sp_chart_series_point(series, j), i};

      if (isfinite(spot.point->y))
        g_array_append_val(spots, spot);
    }
  }
  return spots;
}

void
sp_chart_axis_name_value(SpChartAxis *self, double value, const char *name, bool is_tick)
{
  SpChartNamedValue named = {value, g_strdup(name), is_tick};

  g_array_append_val(self->names, named);
}

const char *
sp_chart_axis_find_name(const SpChartAxis *self, double value)
{
  for (guint i = 0; i < self->names->len; i++) {
    const SpChartNamedValue *named = &g_array_index(self->names, SpChartNamedValue, i);

    if (named->value == value)
      return named->name;
  }
  return NULL;
}

/* Three figures or so, and no decimals on a whole number. Adding zero turns -0 into 0. */
static char *
format_number(double value, const char *unit)
{
  int decimals = fabs(value) < 10 ? 2 : 1;

  if (fabs(value - round(value)) < 1e-9)
    return g_strdup_printf("%.0f%s", round(value) + 0.0, unit);
  return g_strdup_printf("%.*f%s", decimals, value, unit);
}

char *
sp_chart_axis_format(const SpChartAxis *self, double value)
{
  const char *name = sp_chart_axis_find_name(self, value);

  if (name)
    return g_strdup(name);
  if (self->scale == SP_CHART_SCALE_CHANCE)
    return format_number(value * 100, "%");
  return format_number(value, "");
}
