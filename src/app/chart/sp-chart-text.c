/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-text.h"

#include <glib/gi18n.h>
#include <math.h>

const char *
sp_chart_describe_empty(const SpChartData *data, SpChartSeriesSet hidden)
{
  if (hidden)
    return _("Nothing to draw. Turn a series on in the legend.");
  return data->empty_text ? data->empty_text : _("Nothing to draw.");
}

static char *
describe_point(const SpChartData *data, const SpChartPoint *point)
{
  g_autofree char *x = sp_chart_axis_format(&data->x, point->x);
  g_autofree char *y = sp_chart_axis_format(&data->y, point->y);

  /* Translators: a value, and where on the horizontal axis it lies. */
  return g_strdup_printf(_("%s at %s"), y, x);
}

static void
append_course(GString *text, const SpChartData *data, const SpChartSpot *spots, guint count)
{
  const SpChartPoint *highest = spots[0].point;
  const SpChartPoint *marked =
      data->mark_label ? sp_chart_series_find(spots[0].series, data->mark) : NULL;
  g_autofree char *first = describe_point(data, spots[0].point);
  g_autofree char *last = describe_point(data, spots[count - 1].point);

  g_string_append_c(text, ' ');
  g_string_append_printf(text, _("%s: from %s to %s."), spots[0].series->name, first, last);
  for (guint i = 1; i < count; i++) {
    /* A distribution's first value is already told, and is often a spike. */
    if (spots[i].point->y > highest->y || (i == 1 && data->kind == SP_CHART_KIND_BARS))
      highest = spots[i].point;
  }
  if (highest != spots[0].point && highest->y > spots[count - 1].point->y) {
    g_autofree char *peak = describe_point(data, highest);

    g_string_append_c(text, ' ');
    g_string_append_printf(text, _("It peaks with %s."), peak);
  }
  if (marked && isfinite(marked->y)) {
    g_autofree char *value = describe_point(data, marked);

    g_string_append_c(text, ' ');
    g_string_append_printf(text, _("At the mark it is %s."), value);
  }
}

static void
append_courses(GString *text, const SpChartData *data, const GArray *spots)
{
  const SpChartSpot *all = &g_array_index(spots, SpChartSpot, 0);
  guint start = 0;

  for (guint i = 1; i <= spots->len; i++) {
    if (i < spots->len && all[i].series == all[start].series)
      continue;
    append_course(text, data, &all[start], i - start);
    start = i;
  }
}

char *
sp_chart_describe(const SpChartData *data, SpChartSeriesSet hidden)
{
  g_autoptr(GArray) spots = sp_chart_data_list_points(data, hidden);
  GString *text;

  if (spots->len == 0)
    return g_strdup(sp_chart_describe_empty(data, hidden));
  text = g_string_new(NULL);
  g_string_append_printf(text, _("Vertical axis: %s. Horizontal axis: %s."), data->y.title,
                         data->x.title);
  if (data->mark_label) {
    g_string_append_c(text, ' ');
    g_string_append_printf(text, _("The mark reads: %s."), data->mark_label);
  }
  append_courses(text, data, spots);
  return g_string_free(text, FALSE);
}
