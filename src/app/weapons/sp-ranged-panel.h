/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"
#include "app/widgets/sp-data-table.h"
#include "plan/sp-gear-list.h"

/* Every launcher and missile in this character's hands against this target, and a chart of damage
 * by distance. Activating a row makes it the ranged set-up. */
#define SP_TYPE_RANGED_PANEL (sp_ranged_panel_get_type())
G_DECLARE_FINAL_TYPE(SpRangedPanel, sp_ranged_panel, SP, RANGED_PANEL, SpPanel)

/* Which items it lists, and whether it takes every skill at its cap. */
void sp_ranged_panel_choose(SpRangedPanel *self, SpGearChoice choice, bool at_caps);

/* Shows only the rows whose names match @text. */
void sp_ranged_panel_search(SpRangedPanel *self, const char *text);

/* Its table of launchers and missiles. */
SpDataTable *sp_ranged_panel_get_table(SpRangedPanel *self);
