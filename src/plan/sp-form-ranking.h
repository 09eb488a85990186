/* SPDX-License-Identifier: MIT */

#pragma once

#include "catalogue/sp-names.h"
#include "rules/sp-report.h"

/* The forms of a report in the order that a player should prefer them. */
typedef struct {
  /* The trained forms: those in effect from the best down, and then the rest. */
  SpForm order[SP_N_FORMS];
  int count;
  /* No form can act, so the order holds only the selected one, which stands for the weapon. */
  bool weapon_only;
  /* Those that could be learnt, and have no place in the order. */
  SpFormSet untrained;
} SpFormRanking;

/* Ranks the forms of @report by @duels, or by damage per turn if that is NULL. The duels may be of
 * the build as it was before an edit, which keeps the order still until the new ones are played. */
SpFormRanking sp_form_ranking(const SpReport *report, const SpDuels *duels);
