/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* The forms of a report in the order that a player should prefer them. */
typedef struct {
  /* The figure that ranks them. */
  SpFigure figure;
  /* The trained forms: those in effect from the best down, and then the rest. */
  SpForm order[SP_N_FORMS];
  int count;
  /* No form can act, so the order holds only the selected one, which stands for the weapon. */
  bool weapon_only;
  /* Those that could be learnt, and have no place in the order. */
  SpFormSet untrained;
  /* The best form in effect, with any that tie with it. */
  SpFormSet leaders;
} SpFormRanking;

/* Ranks the forms of @report. */
SpFormRanking sp_form_ranking(const SpReport *report);

/* The verdict, in one translated sentence. */
char *sp_form_ranking_describe(const SpFormRanking *self, const SpReport *report);

/* "Makashi, Soresu and Juyo". */
char *sp_form_set_describe(SpFormSet forms);
