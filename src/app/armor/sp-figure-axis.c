/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-figure-axis.h"

#include <glib/gi18n.h>

const char *
sp_figure_axis_title(SpFigure figure)
{
  /* A chance has its unit on every tick. */
  static const char *const titles[SP_N_FIGURES] = {
      [SP_FIGURE_TO_HIT] = N_("To-hit (points against a d20)"),
      [SP_FIGURE_DAMAGE_PER_HIT] = N_("Damage per hit (HP)"),
      [SP_FIGURE_DAMAGE_PER_ATTACK] = N_("Damage per attack (HP)"),
      [SP_FIGURE_AC] = N_("AC (lower is better)"),
      [SP_FIGURE_SPEED] = N_("Speed (movement points a turn)"),
      [SP_FIGURE_DAMAGE_PER_TURN] = N_("Damage per turn (HP)"),
      [SP_FIGURE_TOTAL_DAMAGE_TAKEN_PER_TURN] = N_("Damage taken per turn (HP)"),
  };

  return titles[figure] ? _(titles[figure]) : sp_figure_name(figure);
}

SpChartScale
sp_figure_axis_scale(SpFigure figure)
{
  if (figure == SP_FIGURE_AC)
    return SP_CHART_SCALE_WHOLE;
  return sp_figure_is_chance(figure) ? SP_CHART_SCALE_CHANCE : SP_CHART_SCALE_NUMBER;
}

void
sp_figure_fill_drop_down(GtkDropDown *drop_down, const SpFigure *figures, gsize count)
{
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);

  for (gsize i = 0; i < count; i++)
    gtk_string_list_append(names, sp_figure_name(figures[i]));
  gtk_drop_down_set_model(drop_down, G_LIST_MODEL(names));
}
