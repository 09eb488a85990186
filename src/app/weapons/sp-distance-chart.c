/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/weapons/sp-distance-chart.h"

#include "export/sp-summary.h"
#include "plan/sp-distance-sweep.h"

#include <glib/gi18n.h>

enum {
  MAX_RIVALS = 3,
};

static void
add_sweep(SpChartData *data, const char *name, const SpBuild *build, SpRuleSet rules)
{
  SpChartSeries *series = sp_chart_data_add_series(data, name, 1 + (int)data->series->len);
  const SpDistanceSweep sweep = sp_distance_sweep(build, rules);

  for (int distance = 1; distance <= SP_DISTANCE_MAX; distance++)
    sp_chart_series_add(series, distance, sweep.worth[distance]);
}

static int
compare_rows(gconstpointer row, gconstpointer other)
{
  return sp_figure_compare(SP_FIGURE_DAMAGE_PER_TURN, (*(const SpRangedRow *const *)other)->worth,
                           (*(const SpRangedRow *const *)row)->worth);
}

static char *
name_rival(const SpRangedRow *row)
{
  if (row->ownership != SP_OWNERSHIP_IN_USE || !row->launcher.type)
    return sp_item_describe(sp_ranged_row_item(row));
  return g_strdup_printf(_("Your %s at its best"), row->launcher.type->name);
}

/* The catalogue's line would lie almost on top of that of your own. */
static bool
owns_one_like(const GArray *rows, const SpRangedRow *row)
{
  for (guint i = 0; i < rows->len && row->ownership == SP_OWNERSHIP_NONE; i++) {
    const SpRangedRow *other = &g_array_index(rows, SpRangedRow, i);

    if (other->ownership != SP_OWNERSHIP_NONE &&
        sp_ranged_row_item(other)->type == sp_ranged_row_item(row)->type)
      return true;
  }
  return false;
}

static void
add_rivals(SpChartData *data, const SpBuild *build, SpRuleSet rules, const GArray *rows)
{
  const SpShooting now = sp_rules_shooting(build, rules);
  const double present = sp_shooting_worth(&now, sp_target_hp(&build->target));
  g_autoptr(GPtrArray) rivals = g_ptr_array_new();

  for (guint i = 0; i < rows->len; i++) {
    SpRangedRow *row = &g_array_index(rows, SpRangedRow, i);

    if (!row->problem && row->worth > 0 && !owns_one_like(rows, row) &&
        (row->ownership != SP_OWNERSHIP_IN_USE || row->worth > present))
      g_ptr_array_add(rivals, row);
  }
  g_ptr_array_sort(rivals, compare_rows);
  for (guint i = 0; i < MIN(rivals->len, MAX_RIVALS); i++) {
    g_autofree char *name = name_rival(rivals->pdata[i]);
    SpBuild armed = *build;

    sp_ranged_row_apply(rivals->pdata[i], &armed);
    add_sweep(data, name, &armed, rules);
  }
}

static void
add_melee(SpChartData *data, double damage)
{
  SpChartSeries *series = sp_chart_data_add_series(data, _("Your melee, up close"), SP_FORM_NONE);

  for (int distance = 1; distance <= SP_DISTANCE_MAX; distance++)
    sp_chart_series_add(series, distance, damage);
}

SpChartData *
sp_distance_chart_new(const SpBuild *build, SpReportOptions options, const GArray *rows,
                      double melee)
{
  SpChartData *data = sp_chart_data_new(SP_CHART_KIND_LINES, _("Damage by distance"));
  g_autofree char *caption = sp_summary_of_all(build, options);

  sp_chart_data_set_caption(data, caption);
  sp_chart_data_set_x_axis(data, _("Distance (squares)"), SP_CHART_SCALE_WHOLE);
  sp_chart_data_set_y_axis(data, _("Damage per turn"), SP_CHART_SCALE_NUMBER);
  sp_chart_data_set_mark(data, build->situation.distance, _("now"));
  data->y.from_zero = true;
  if (sp_rules_shooting(build, options.rules).fires)
    add_sweep(data, _("As you shoot now"), build, options.rules);
  add_rivals(data, build, options.rules, rows);
  add_melee(data, melee);
  return data;
}
