/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/armor/sp-armor-survey.h"

#include <gtk/gtk.h>

/* One suit in full: its DR on a body, what it blocks and what wearing it would change. Its button
 * activates "armor.wear". */
#define SP_TYPE_ARMOR_DETAILS (sp_armor_details_get_type())
G_DECLARE_FINAL_TYPE(SpArmorDetails, sp_armor_details, SP, ARMOR_DETAILS, GtkWidget)

/* Shows one @row of @survey, or the row of what is worn. */
void sp_armor_details_show(SpArmorDetails *self, const SpArmorSurvey *survey,
                           const SpArmorRow *row);
