/* SPDX-License-Identifier: MIT */

#pragma once

#include "rules/sp-report.h"

#include <gtk/gtk.h>

/* One form beside its figures: the spread of its damage, its other effects and its training. */
#define SP_TYPE_FORM_PROFILE (sp_form_profile_get_type())
G_DECLARE_FINAL_TYPE(SpFormProfile, sp_form_profile, SP, FORM_PROFILE, GtkBox)

/* Shows a form as it is in @report, or with SP_FORM_NONE just the weapon. */
void sp_form_profile_update(SpFormProfile *self, const SpReport *report, SpForm shown);

/* Shows the report's fire command instead. */
void sp_form_profile_show_shooting(SpFormProfile *self, const SpReport *report);
