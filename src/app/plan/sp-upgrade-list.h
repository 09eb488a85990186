/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* One ranked list of single changes, worked out again off the main thread after each edit.
 *
 * Properties: to-find, which lists what to find or wish for in place of what can be done now. */
#define SP_TYPE_UPGRADE_LIST (sp_upgrade_list_get_type())
G_DECLARE_FINAL_TYPE(SpUpgradeList, sp_upgrade_list, SP, UPGRADE_LIST, SpPanel)
