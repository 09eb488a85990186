/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-form-ranking.h"

#include <gtk/gtk.h>

/* What a row needs to know of the others. */
typedef struct {
  const SpReport *report;
  /* The latest report with duels, which may be of an earlier build; or NULL. */
  const SpReport *dueled;
  SpFormRanking ranking;
  /* For each figure, the rows that stand out. */
  SpFormSet best[SP_N_FIGURES];
} SpFormStandings;

/* The report that has @figure, or NULL while it is still being worked out. */
const SpReport *sp_form_standings_find_report(const SpFormStandings *self, SpFigure figure);

/* One form's figures, with a line on what keeps it from doing better.
 *
 * Signals:
 *   figure-pressed(int SpFigure) */
#define SP_TYPE_FIGURES_ROW (sp_figures_row_get_type())
G_DECLARE_FINAL_TYPE(SpFiguresRow, sp_figures_row, SP, FIGURES_ROW, GtkListBoxRow)

/* A row keeps its form for life. */
SpFiguresRow *sp_figures_row_new(SpForm form);
SpForm sp_figures_row_get_form(SpFiguresRow *self);

/* Shows its form's figures from the standings' report. */
void sp_figures_row_update(SpFiguresRow *self, const SpFormStandings *standings);

/* Outlines the figure that the breakdown explains; -1 for none. */
void sp_figures_row_mark(SpFiguresRow *self, int figure);

/* The figure in view that is @step (1 or -1) columns on from @figure; or @figure if none is. */
int sp_figures_row_step(SpFiguresRow *self, int figure, int step);
