/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/explain/sp-danger-lines.h"

#include <gtk/gtk.h>

/* One table of harms under its title. It hides itself when it has nothing to say. */
#define SP_TYPE_DANGER_CARD (sp_danger_card_get_type())
G_DECLARE_FINAL_TYPE(SpDangerCard, sp_danger_card, SP, DANGER_CARD, GtkBox)

/* Writes @table into the rows that it has. */
void sp_danger_card_show(SpDangerCard *self, const SpDangerTable *table);
