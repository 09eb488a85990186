/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-armor-plot.h"

#include "app/armor/sp-figure-axis.h"
#include "catalogue/sp-names.h"

#include <glib/gi18n.h>

static void
add_series(SpChartData *data, const SpArmorSurvey *survey, const GArray *standings, SpForm form)
{
  SpChartSeries *series = NULL;

  for (guint i = 0; i < standings->len; i++) {
    const SpArmorStanding *standing = &g_array_index(standings, SpArmorStanding, i);

    if (standing->form != form)
      continue;
    if (!series)
      series = sp_chart_data_add_series(
          data, form == SP_FORM_NONE ? _("No form") : sp_form_name(form), form);
    sp_chart_series_add_labelled(series, standing->protection, standing->damage,
                                 sp_armor_survey_row(survey, i)->item.type->name,
                                 standing->unbeaten);
  }
}

SpChartData *
sp_armor_plot_new(const SpArmorSurvey *survey, SpFigure protection)
{
  SpChartData *data = sp_chart_data_new(SP_CHART_KIND_SCATTER, _("Protection against damage"));
  g_autoptr(GArray) standings = sp_armor_matrix_standings(survey->matrix, protection);
  int worn = sp_armor_survey_find_worn(survey);

  sp_chart_data_set_x_axis(data, sp_figure_axis_title(protection),
                           sp_figure_axis_scale(protection));
  sp_chart_data_set_y_axis(data, sp_figure_axis_title(SP_FIGURE_DAMAGE_PER_TURN),
                           SP_CHART_SCALE_NUMBER);
  /* Less is better in each figure of protection, and better belongs on the right. */
  data->x.reversed = true;
  for (SpForm form = SP_FORM_NONE; form < SP_N_FORMS; form++)
    add_series(data, survey, standings, form);
  if (worn >= 0) {
    g_autofree char *label =
        g_strdup_printf(_("Worn: %s"), survey->build.gear[SP_SLOT_BODY].type->name);

    sp_chart_data_set_mark(data, g_array_index(standings, SpArmorStanding, worn).protection, label);
  }
  return data;
}
