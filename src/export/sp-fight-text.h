/* SPDX-License-Identifier: MIT */

#pragma once

#include "export/sp-prose.h"
#include "rules/sp-report.h"

/* Adds the verdict, the usable forms ranked by their duels, and how far to trust them; or nothing,
 * if the report has no duels. */
void sp_prose_add_duels(SpProse *prose, const SpReport *report);

/* Adds what the target does to you in the selected form: damage, shots, and hazards, the deadly
 * ones first. */
void sp_prose_add_dangers(SpProse *prose, const SpReport *report);
