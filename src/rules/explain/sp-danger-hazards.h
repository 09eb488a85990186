/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/explain/sp-danger-lines.h"
#include "rules/explain/sp-hazard-notes.h"
#include "rules/sp-figures.h"

/* Lists the hazards of @figures, the worst first: those that kill in @deadly, and the rest in
 * @others. */
void sp_danger_list_hazards(SpDangerTable *deadly, SpDangerTable *others,
                            const SpStandoff *standoff, const SpFigures *figures);

/* The deadliest hazard that can befall you, or else the likeliest; or SP_HAZARD_NONE. @chance gets
 * its chance in a round. */
SpHazard sp_figures_worst_hazard(const SpFigures *figures, double *chance);
