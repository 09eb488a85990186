/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-armor-survey.h"

#include "catalogue/sp-names.h"
#include "plan/sp-form-summary.h"
#include "plan/sp-means.h"
#include "rules/explain/sp-body-notes.h"
#include "rules/explain/sp-form-notes.h"

#include <glib/gi18n.h>
#include <math.h>

SpArmorSurvey *
sp_armor_survey_new(SpReportOptions options, SpGearChoice choice, GCancellable *cancellable)
{
  const SpBuild build = sp_means_build(&choice.owner->build, options);
  GArray *matrix = sp_armor_matrix_new(&choice.owner->build, options, choice, cancellable);
  SpArmorSurvey *self;

  if (!matrix)
    return NULL;
  self = g_atomic_rc_box_new(SpArmorSurvey);
  *self = (SpArmorSurvey){build, options, sp_build_learnable_forms(&build, options.rules),
                          sp_armor_row_of(&build, options.rules), matrix};
  self->worn.ownership = SP_OWNERSHIP_IN_USE;
  sp_means_add_duels(&build, options, self->worn.forms, cancellable);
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
sp_armor_survey_find(const SpArmorSurvey *self, const SpItem *suit)
{
  for (guint i = 0; i < self->matrix->len; i++) {
    if (sp_item_equal(&sp_armor_survey_row(self, i)->item, suit))
      return (int)i;
  }
  return -1;
}

SpBuild
sp_armor_survey_dress(const SpArmorSurvey *self, const SpArmorRow *row)
{
  SpBuild build = self->build;

  build.gear[SP_SLOT_BODY] = row->item;
  return build;
}

static void
widen_range(SpArmorColumn *column, double value)
{
  if (isnan(value))
    return;
  if (isnan(column->worst) || sp_figure_compare(column->figure, value, column->worst) < 0)
    column->worst = value;
  if (isnan(column->best) || sp_figure_compare(column->figure, value, column->best) > 0)
    column->best = value;
}

/* Columns of one figure get one range, so that equal numbers have equal shades. */
static void
share_ranges(SpArmorColumns *self)
{
  for (SpArmorColumn *column = self->columns; column < self->columns + self->count; column++) {
    for (int i = 0; i < self->count; i++) {
      if (self->columns[i].figure == column->figure) {
        widen_range(column, self->columns[i].worst);
        widen_range(column, self->columns[i].best);
      }
    }
  }
}

static void
add_column(SpArmorColumns *self, const SpArmorSurvey *survey, SpForm form, SpFigure figure)
{
  SpArmorColumn *column = &self->columns[self->count];

  *column = (SpArmorColumn){form, figure, NAN, NAN};
  for (guint i = 0; i < survey->matrix->len; i++) {
    const SpArmorRow *row = sp_armor_survey_row(survey, i);

    if (!sp_armor_columns_is_blocked(self, self->count, row))
      widen_range(column, row->forms[form].values[figure]);
  }
  self->count++;
}

SpArmorColumns
sp_armor_survey_choose_columns(const SpArmorSurvey *self, const SpFigure *figures, int n_figures)
{
  SpArmorColumns columns = {self->forms != 0};

  g_return_val_if_fail(n_figures > 0 && n_figures <= SP_N_FORMS, columns);

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (SP_HAS(self->forms, form))
      add_column(&columns, self, form, figures[0]);
  for (int i = 0; i < n_figures && !columns.by_form; i++)
    add_column(&columns, self, self->build.form, figures[i]);
  share_ranges(&columns);
  return columns;
}

const char *
sp_armor_columns_get_title(const SpArmorColumns *self, int column)
{
  return self->by_form ? sp_form_name(self->columns[column].form)
                       : sp_figure_name(self->columns[column].figure);
}

bool
sp_armor_columns_is_blocked(const SpArmorColumns *self, int column, const SpArmorRow *row)
{
  return self->by_form && row->obstacles[self->columns[column].form] != SP_FORM_OBSTACLE_NONE;
}

char *
sp_armor_columns_format_cell(const SpArmorColumns *self, int column, const SpArmorRow *row)
{
  const SpForm form = self->columns[column].form;
  const SpFigure figure = self->columns[column].figure;
  g_autofree char *value = NULL;

  switch (self->by_form ? row->obstacles[form] : SP_FORM_OBSTACLE_NONE) {
  case SP_FORM_OBSTACLE_HEAVY_ARMOR:
    return g_strdup(_("× heavy"));
  case SP_FORM_OBSTACLE_MEDIUM_ARMOR:
    return g_strdup(_("× medium"));
  case SP_FORM_OBSTACLE_METAL_ARMOR:
    return g_strdup(_("× metal"));
  default:
    value = sp_figure_format(figure, row->forms[form].values[figure]);
    return g_strdup_printf(!self->by_form || row->forms[form].active == form ? "%s" : "(%s)",
                           value);
  }
}

char *
sp_armor_survey_describe_cell(const SpArmorSurvey *self, const SpArmorColumns *columns, int column,
                              const SpArmorRow *row)
{
  const SpForm form = columns->columns[column].form;
  const SpFigure figure = columns->columns[column].figure;
  const SpBuild dressed = sp_armor_survey_dress(self, row);
  g_autofree char *value = sp_figure_format(figure, row->forms[form].values[figure]);
  g_autofree char *reason = NULL;

  if (!columns->by_form)
    return g_strdup_printf(_("%s: %s."), sp_figure_name(figure), value);
  reason = sp_form_describe_armor_obstacle(form, &row->item, self->options.rules);
  if (reason)
    return g_strdup_printf(_("%s is blocked: %s."), sp_form_name(form), reason);
  reason = sp_form_summary_describe_obstacle(&dressed, self->options.rules, form);
  if (!reason)
    return g_strdup_printf(_("%s is allowed. %s: %s."), sp_form_name(form), sp_figure_name(figure),
                           value);
  return g_strdup_printf(_("%s is allowed, but not in effect. %s %s: %s."), sp_form_name(form),
                         reason, sp_figure_name(figure), value);
}

static void
append_phrases(GString *text, GStrv (*list)(const SpBodyChange *), const SpBodyChange *change)
{
  g_auto(GStrv) phrases = list(change);

  for (GStrv phrase = phrases; *phrase; phrase++)
    g_string_append_printf(text, "%s%s", text->len > 0 ? " · " : "", *phrase);
}

char *
sp_armor_describe_effect(SpBodyChange change)
{
  GString *text = g_string_new(NULL);

  change.forms_blocked = change.forms_freed = 0;
  append_phrases(text, sp_body_change_list_gains, &change);
  append_phrases(text, sp_body_change_list_costs, &change);
  return g_string_free(text, text->len == 0);
}
