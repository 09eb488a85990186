/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-armor-matrix.h"

/* The armor matrix, with what it was worked out for. It never changes, and is shared by the parts
 * of the Armor page. */
typedef struct {
  SpBuild build;
  SpReportOptions options;
  /* Of SpArmorRow. */
  GArray *matrix;
} SpArmorSurvey;

SpArmorSurvey *sp_armor_survey_new(const SpBuild *build, SpReportOptions options,
                                   SpArmorChoice choice);
SpArmorSurvey *sp_armor_survey_ref(SpArmorSurvey *self);
void sp_armor_survey_unref(SpArmorSurvey *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpArmorSurvey, sp_armor_survey_unref)

static inline const SpArmorRow *
sp_armor_survey_row(const SpArmorSurvey *self, guint index)
{
  return &g_array_index(self->matrix, SpArmorRow, index);
}

/* The row of the kind of suit that the build wears, or -1. */
int sp_armor_survey_find_worn(const SpArmorSurvey *self);

/* The build with a row's suit on. */
SpBuild sp_armor_survey_dress(const SpArmorSurvey *self, guint index);

/* How cells are shaded: from none at the worst value of any allowed cell to full at the best. */
typedef struct {
  SpFigure figure;
  double worst;
  double best;
} SpArmorShading;

SpArmorShading sp_armor_survey_shade(const SpArmorSurvey *self, SpFigure figure);

/* What a cell shows: its figure, in brackets if the form is allowed yet not in effect; or in a word
 * what blocks it. */
char *sp_armor_row_format_cell(const SpArmorRow *self, SpForm form, SpFigure figure);

/* The same in full, with the reason if the form is not in effect. */
char *sp_armor_survey_describe_cell(const SpArmorSurvey *self, guint index, SpForm form,
                                    SpFigure figure);
