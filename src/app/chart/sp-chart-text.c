/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/chart/sp-chart-text.h"

#include <glib/gi18n.h>
#include <math.h>

bool
sp_chart_points_coincide(const SpChartPoint *point, const SpChartPoint *other)
{
  return fabs(point->x - other->x) < 1e-9 && fabs(point->y - other->y) < 1e-9;
}

static int
compare_groups(gconstpointer a, gconstpointer b)
{
  double x = ((const SpChartGroup *)a)->point->x;
  double other = ((const SpChartGroup *)b)->point->x;

  return (x > other) - (x < other);
}

GArray *
sp_chart_group_standouts(const GArray *spots)
{
  GArray *groups = g_array_new(FALSE, FALSE, sizeof(SpChartGroup));

  for (guint i = 0; i < spots->len; i++) {
    SpChartGroup group = {g_array_index(spots, SpChartSpot, i).point, 0};
    guint found = 0;

    if (!group.point->stands_out)
      continue;
    while (found < groups->len &&
           !sp_chart_points_coincide(g_array_index(groups, SpChartGroup, found).point, group.point))
      found++;
    if (found == groups->len)
      g_array_append_val(groups, group);
    g_array_index(groups, SpChartGroup, found).count++;
  }
  g_array_sort(groups, compare_groups);
  return groups;
}

char *
sp_chart_describe_group(const SpChartGroup *group)
{
  int others = group->count - 1;

  if (others == 0)
    return g_strdup(group->point->label);
  return g_strdup_printf(ngettext("%s and %d more", "%s and %d more", others), group->point->label,
                         others);
}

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

static void
append_standouts(GString *text, const SpChartData *data, const GArray *spots)
{
  g_autoptr(GArray) groups = sp_chart_group_standouts(spots);

  g_string_append_c(text, ' ');
  g_string_append_printf(text, ngettext("%u point.", "%u points.", spots->len), spots->len);
  for (guint i = 0; i < groups->len; i++) {
    const SpChartGroup *group = &g_array_index(groups, SpChartGroup, i);
    g_autofree char *name = sp_chart_describe_group(group);
    g_autofree char *place = describe_point(data, group->point);

    g_string_append_c(text, ' ');
    g_string_append_printf(text, _("Labelled: %s, %s."), name, place);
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
  if (data->kind == SP_CHART_KIND_SCATTER)
    append_standouts(text, data, spots);
  else
    append_courses(text, data, spots);
  return g_string_free(text, FALSE);
}
