/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/character/sp-body.h"
#include "rules/sp-omissions.h"

/* The body in words. All are translated plain text. For terms, see sp_body_figure() and sp_cast().
 */

/* "Hit points", and a sentence on what it means. */
const char *sp_body_figure_name(SpBodyFigure figure);
const char *sp_body_figure_description(SpBodyFigure figure);

/* As players read it: "178", "0.21". It also serves for the figure's terms. */
char *sp_body_figure_format(SpBodyFigure figure, double value);

/* What it is worked out from, for sp_omissions_list_about(). Spells have SP_ASPECT_CASTING. */
SpAspects sp_body_figure_aspects(SpBodyFigure figure);

/* Sentences on what the load costs, and how far it is from the next step. */
char *sp_load_describe(const SpLoad *load, const SpCharacter *character);

/* "Fails 8% of the time, costs 5 energy and keeps Niman up for 1 turn." */
char *sp_cast_describe(SpCast cast, bool with_niman);

/* Phrases in lower case for what a change costs, and for what it gives: "blocks Shien and Juyo",
 * "loses reflection", "burdened", "force bolt fails 83%, not 8%". Weight alone is in neither. */
GStrv sp_body_change_list_costs(const SpBodyChange *self);
GStrv sp_body_change_list_gains(const SpBodyChange *self);
