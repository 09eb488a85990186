/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/sp-json-writer.h"
#include "rules/duel/sp-duel.h"

/* The members "duel" and "duel_with_specials" of a form. */
void sp_report_write_duels(SpJsonWriter *writer, const SpDuels *duels, SpForm form);

/* The member "verdict" of a report: the best forms, and how far to trust that. */
void sp_report_write_verdict(SpJsonWriter *writer, const SpDuels *duels, const SpBuild *build);
