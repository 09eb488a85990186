/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"

#include <gtk/gtk.h>

/* Every weapon in this character's hands against this target. Activating a row wields it. */
#define SP_TYPE_WEAPONS_VIEW (sp_weapons_view_get_type())
G_DECLARE_FINAL_TYPE(SpWeaponsView, sp_weapons_view, SP, WEAPONS_VIEW, GtkBox)

GtkWidget *sp_weapons_view_new(SpDocument *document);
