/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-armor-survey.h"

#include "catalogue/sp-names.h"
#include "plan/sp-form-summary.h"
#include "plan/sp-means.h"
#include "rules/explain/sp-form-notes.h"

#include <glib/gi18n.h>
#include <math.h>

SpArmorSurvey *
sp_armor_survey_new(const SpBuild *build, SpReportOptions options, SpArmorChoice choice)
{
  SpArmorSurvey *self = g_atomic_rc_box_new(SpArmorSurvey);

  *self = (SpArmorSurvey){*build, options, sp_armor_matrix_new(build, options, choice)};
  return self;
}

SpArmorSurvey *
sp_armor_survey_ref(SpArmorSurvey *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear_survey(gpointer data)
{
  g_array_unref(((SpArmorSurvey *)data)->matrix);
}

void
sp_armor_survey_unref(SpArmorSurvey *self)
{
  g_atomic_rc_box_release_full(self, clear_survey);
}

int
sp_armor_survey_find_worn(const SpArmorSurvey *self)
{
  for (guint i = 0; i < self->matrix->len; i++) {
    if (sp_armor_survey_row(self, i)->item.type == self->build.gear[SP_SLOT_BODY].type)
      return (int)i;
  }
  return -1;
}

SpBuild
sp_armor_survey_dress(const SpArmorSurvey *self, guint index)
{
  SpBuild build = self->build;

  build.gear[SP_SLOT_BODY] = sp_armor_survey_row(self, index)->item;
  return build;
}

SpArmorShading
sp_armor_survey_shade(const SpArmorSurvey *self, SpFigure figure)
{
  SpArmorShading shading = {figure, NAN, NAN};

  for (guint i = 0; i < self->matrix->len; i++) {
    const SpArmorRow *row = sp_armor_survey_row(self, i);

    for (SpForm form = 0; form < SP_N_FORMS; form++) {
      double value = row->forms[form].values[figure];

      if (row->obstacles[form] != SP_FORM_OBSTACLE_NONE)
        continue;
      if (isnan(shading.worst) || sp_figure_compare(figure, value, shading.worst) < 0)
        shading.worst = value;
      if (isnan(shading.best) || sp_figure_compare(figure, value, shading.best) > 0)
        shading.best = value;
    }
  }
  return shading;
}

char *
sp_armor_row_format_cell(const SpArmorRow *self, SpForm form, SpFigure figure)
{
  g_autofree char *value = NULL;

  switch (self->obstacles[form]) {
  case SP_FORM_OBSTACLE_HEAVY_ARMOR:
    return g_strdup(_("× heavy"));
  case SP_FORM_OBSTACLE_MEDIUM_ARMOR:
    return g_strdup(_("× medium"));
  case SP_FORM_OBSTACLE_METAL_ARMOR:
    return g_strdup(_("× metal"));
  default:
    value = sp_figure_format(figure, self->forms[form].values[figure]);
    return g_strdup_printf(self->forms[form].active == form ? "%s" : "(%s)", value);
  }
}

char *
sp_armor_survey_describe_cell(const SpArmorSurvey *self, guint index, SpForm form, SpFigure figure)
{
  const SpArmorRow *row = sp_armor_survey_row(self, index);
  g_autofree char *value = sp_figure_format(figure, row->forms[form].values[figure]);
  g_autofree char *reason = sp_form_describe_armor_obstacle(form, &row->item, self->options.rules);
  SpBuild build;
  g_auto(SpFormSummary) summary = {0};

  if (reason)
    return g_strdup_printf(_("%s is blocked: %s."), sp_form_name(form), reason);
  if (row->forms[form].active == form)
    return g_strdup_printf(_("%s is allowed. %s: %s."), sp_form_name(form), sp_figure_name(figure),
                           value);
  build = sp_armor_survey_dress(self, index);
  build = sp_means_build(&build, self->options);
  summary = sp_form_summary(&build, self->options.rules, form);
  return g_strdup_printf(_("%s is allowed, but not in effect. %s %s: %s."), sp_form_name(form),
                         summary.obstacle ? summary.obstacle : "", sp_figure_name(figure), value);
}
