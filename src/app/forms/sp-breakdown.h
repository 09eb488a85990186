/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

#include <gtk/gtk.h>

/* Where one figure of one form comes from, term by term.
 *
 * Signals:
 *   topic-chosen(int)   an SpFigure, or above those, one of the sums that have no column */
#define SP_TYPE_BREAKDOWN (sp_breakdown_get_type())
G_DECLARE_FINAL_TYPE(SpBreakdown, sp_breakdown, SP, BREAKDOWN, GtkBox)

/* A figure of shooting is this topic plus its SpShotFigure. */
#define SP_FIRST_SHOT_TOPIC 256

/* Explains @topic, which is as in the signal, for @form. */
void sp_breakdown_update(SpBreakdown *self, const SpReport *report, SpForm form, int topic);
