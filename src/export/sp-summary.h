/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

/* The words that say what a shared figure is of. Each is translated plain text, with no full stop.
 */

/* "Level 14 human Anachrononaut with +3 lightsaber". */
char *sp_summary_of_character(const SpBuild *build);

/* The target, and each key of it and of the situation that is not at its default:
 * "master mind flayer (in its usual gear, adjacent monsters: 3)". */
char *sp_summary_of_fight(const SpBuild *build);

/* "forms at Expert, the wiki's rules", or NULL where the figures are the game's as trained. */
char *sp_summary_of_assumptions(SpReportOptions options);

/* All three, as whole sentences. */
char *sp_summary_of_all(const SpBuild *build, SpReportOptions options);
