/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The traits of the weapons in hand: which act, how often, what each adds, and what would unlock
 * the rest. A weapon's fighting style is chosen here. */
#define SP_TYPE_TRAIT_LIST (sp_trait_list_get_type())
G_DECLARE_FINAL_TYPE(SpTraitList, sp_trait_list, SP, TRAIT_LIST, SpPanel)
