/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "export/sp-shooting-export.h"

#include "rules/explain/sp-shooting-notes.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct {
  SpShotFigure figure;
  const char *heading;
} COLUMNS[] = {
    {SP_SHOT_FIGURE_RANGE, N_("Range")},
    {SP_SHOT_FIGURE_SHOTS, N_("Shots")},
    {SP_SHOT_FIGURE_TO_HIT, N_("To-hit")},
    {SP_SHOT_FIGURE_HIT_CHANCE, N_("Hit")},
    {SP_SHOT_FIGURE_EFFECT_CHANCE, N_("Effect")},
    {SP_SHOT_FIGURE_DAMAGE_PER_HIT, N_("Dmg/hit")},
    {SP_SHOT_FIGURE_DAMAGE_PER_ATTACK, N_("Dmg/volley")},
    {SP_SHOT_FIGURE_DAMAGE_PER_TURN, N_("Dmg/turn")},
    {SP_SHOT_FIGURE_ATTACKS_TO_KILL, N_("To kill")},
};

static bool
is_worked_out(const SpReport *report, SpShotFigure figure)
{
  return report->options.fights || !SP_HAS(SP_SHOT_FIGURES_OF_FIGHT, figure);
}

static void
add_table(SpProse *prose, const SpReport *report)
{
  const SpShooting *shooting = &report->shooting;
  g_autoptr(SpTable) table = sp_table_new();

  for (guint i = 0; i < G_N_ELEMENTS(COLUMNS); i++)
    if (sp_report_has_shot_figure(report, COLUMNS[i].figure))
      sp_table_add_column(table, _(COLUMNS[i].heading), SP_ALIGN_RIGHT);
  sp_table_add_row(table);
  for (guint i = 0; i < G_N_ELEMENTS(COLUMNS); i++) {
    const SpShotFigure figure = COLUMNS[i].figure;
    g_autofree char *value = sp_shot_figure_format(figure, shooting->values[figure]);
    g_autofree char *shown =
        g_strconcat(SP_HAS(shooting->approximate, figure) ? "~" : "", value, NULL);

    if (sp_report_has_shot_figure(report, figure))
      sp_table_add_number(table, shooting->values[figure], shown);
  }
  sp_prose_add_table(prose, table);
}

double
sp_report_shot_figure(const SpReport *report, SpShotFigure figure)
{
  return report->shooting.fires && is_worked_out(report, figure) ? report->shooting.values[figure]
                                                                 : NAN;
}

void
sp_report_write_shooting(SpJsonWriter *writer, const SpReport *report)
{
  if (!report->shooting.fires) {
    sp_json_write_string(writer, "ranged", NULL);
    return;
  }
  sp_json_begin_object(writer, "ranged");
  for (int figure = 0; figure < SP_N_SHOT_FIGURES; figure++)
    if (is_worked_out(report, figure))
      sp_json_write_number(writer, sp_enum_id(SP_TYPE_SHOT_FIGURE, figure),
                           report->shooting.values[figure]);
  sp_json_begin_array(writer, "approximate");
  for (int figure = 0; figure < SP_N_SHOT_FIGURES; figure++)
    if (SP_HAS(report->shooting.approximate, figure))
      sp_json_write_string(writer, NULL, sp_enum_id(SP_TYPE_SHOT_FIGURE, figure));
  sp_json_end_array(writer);
  sp_json_end_object(writer);
}

void
sp_prose_add_shooting(SpProse *prose, const SpReport *report)
{
  if (!report->shooting.fires)
    return;

  const int distance = report->build.situation.distance;
  g_autofree char *arms = sp_shooting_describe(&report->build, report->options.rules);
  g_autofree char *heading = g_strdup_printf(
      ngettext("Shooting from %d square: %s.", "Shooting from %d squares: %s.", distance), distance,
      arms);
  g_autofree char *cost = sp_shooting_describe_cost(&report->shooting, report->options.fights);
  g_autofree char *approach = sp_shooting_describe_approach(&report->build, &report->shooting);

  sp_prose_add_paragraph(prose, heading);
  add_table(prose, report);
  sp_prose_add_list(prose, NULL, (const char *const[]){cost, approach, NULL});
}
