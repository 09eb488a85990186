/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-armor-matrix.h"

/* The armor matrix, with what it was worked out for. It never changes, and is shared by the parts
 * of the Armor page. */
typedef struct {
  /* With forms-at applied. */
  SpBuild build;
  SpReportOptions options;
  /* The forms that this character can learn. */
  SpFormSet forms;
  /* What the build has on, which may be no item. */
  SpArmorRow worn;
  /* Of SpArmorRow. */
  GArray *matrix;
} SpArmorSurvey;

/* Of the build of @choice's owner. Safe on any thread, and NULL only if cancelled. */
SpArmorSurvey *sp_armor_survey_new(SpReportOptions options, SpGearChoice choice,
                                   GCancellable *cancellable);
SpArmorSurvey *sp_armor_survey_ref(SpArmorSurvey *self);
void sp_armor_survey_unref(SpArmorSurvey *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpArmorSurvey, sp_armor_survey_unref)

static inline const SpArmorRow *
sp_armor_survey_row(const SpArmorSurvey *self, guint index)
{
  return &g_array_index(self->matrix, SpArmorRow, index);
}

/* The row of @suit, or -1. */
int sp_armor_survey_find(const SpArmorSurvey *self, const SpItem *suit);

/* The build with a row's suit on. */
SpBuild sp_armor_survey_dress(const SpArmorSurvey *self, const SpArmorRow *row);

/* One column of cells. They are shaded from none at the figure's worst value to full at its best.
 */
typedef struct {
  SpForm form;
  SpFigure figure;
  double worst;
  double best;
} SpArmorColumn;

typedef struct {
  /* One figure in each form; or, for a character with no forms, several figures. */
  bool by_form;
  int count;
  SpArmorColumn columns[SP_N_FORMS];
} SpArmorColumns;

/* The columns for @figures, of which only the first counts if the character has forms. */
SpArmorColumns sp_armor_survey_choose_columns(const SpArmorSurvey *self, const SpFigure *figures,
                                              int n_figures);

/* The column's heading, translated. */
const char *sp_armor_columns_get_title(const SpArmorColumns *self, int column);

/* Whether the row's suit blocks the form of this column. */
bool sp_armor_columns_is_blocked(const SpArmorColumns *self, int column, const SpArmorRow *row);

/* What a cell shows: its figure, in brackets if the form is allowed yet not in effect; or in a word
 * what blocks it. */
char *sp_armor_columns_format_cell(const SpArmorColumns *self, int column, const SpArmorRow *row);

/* The same in full, with the reason if the form is not in effect. */
char *sp_armor_survey_describe_cell(const SpArmorSurvey *self, const SpArmorColumns *columns,
                                    int column, const SpArmorRow *row);

/* "gains magic resistance · burdened". Blocked forms are left out. NULL if nothing else changes. */
char *sp_armor_describe_effect(SpBodyChange change);
