/* SPDX-License-Identifier: MIT */

#pragma once

#include "plan/sp-comparison-row.h"
#include "rules/sp-report.h"

/* Appends the rows of a comparison that are results: figures, the body, shooting and each form's
 * damage. @duels has each build's duel in its selected form, or is NULL. */
void sp_comparison_add_figures(GArray *rows, SpReport *const *reports, const SpDuel *duels,
                               guint n_builds);
