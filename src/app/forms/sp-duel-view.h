/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

#include <gtk/gtk.h>

/* One form's duels: where the hit points went, what the losses died of, and how they ended. */
#define SP_TYPE_DUEL_VIEW (sp_duel_view_get_type())
G_DECLARE_FINAL_TYPE(SpDuelView, sp_duel_view, SP, DUEL_VIEW, GtkBox)

/* @form, which may be SP_FORM_NONE, gives the chart its colour. With @by_turn the chart shows when
 * the fights end, and otherwise what they cost. */
void sp_duel_view_update(SpDuelView *self, const SpDuel *duel, SpForm form, bool by_turn);
