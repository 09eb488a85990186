/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* What the character shoots or throws, and from how far. Only the rows that can matter show. */
#define SP_TYPE_RANGED_SECTION (sp_ranged_section_get_type())
G_DECLARE_FINAL_TYPE(SpRangedSection, sp_ranged_section, SP, RANGED_SECTION, SpPanel)
