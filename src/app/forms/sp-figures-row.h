/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

#include <gtk/gtk.h>

/* The figures that have a column. */
#define SP_N_FORM_COLUMNS 9
extern const SpFigure sp_form_columns[SP_N_FORM_COLUMNS];

/* What a row needs to know of the others. */
typedef struct {
  const SpReport *report;
  /* For each figure, the rows that stand out. */
  SpFormSet best[SP_N_FIGURES];
  double most_damage;
  /* With no lightsaber, one row stands for the weapon. */
  bool weapon_only;
} SpFormStandings;

/* One form's figures, with a line on what keeps it from doing better.
 *
 * Signals:
 *   figure-pressed(int SpFigure) */
#define SP_TYPE_FIGURES_ROW (sp_figures_row_get_type())
G_DECLARE_FINAL_TYPE(SpFiguresRow, sp_figures_row, SP, FIGURES_ROW, GtkListBoxRow)

SpFiguresRow *sp_figures_row_new(SpForm form);
void sp_figures_row_update(SpFiguresRow *self, const SpFormStandings *standings);

/* Underlines the figure that the breakdown explains; -1 for none. */
void sp_figures_row_mark(SpFiguresRow *self, int figure);

/* Headings that line up with the rows. */
GtkWidget *sp_form_headings_new(void);
