/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* How do these differ? The forms in charts, builds side by side, and the wiki's rules against the
 * game's. */
#define SP_TYPE_COMPARE_PAGE (sp_compare_page_get_type())
G_DECLARE_FINAL_TYPE(SpComparePage, sp_compare_page, SP, COMPARE_PAGE, SpPanel)
