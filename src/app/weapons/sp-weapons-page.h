/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* What should I hold? Every weapon in this character's hands against this target. Activating a row
 * wields it. */
#define SP_TYPE_WEAPONS_PAGE (sp_weapons_page_get_type())
G_DECLARE_FINAL_TYPE(SpWeaponsPage, sp_weapons_page, SP, WEAPONS_PAGE, SpPanel)
