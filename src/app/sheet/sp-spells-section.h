/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The spells that the character knows: how often each fails, what it costs, and how long it keeps
 * Niman up. */
#define SP_TYPE_SPELLS_SECTION (sp_spells_section_get_type())
G_DECLARE_FINAL_TYPE(SpSpellsSection, sp_spells_section, SP, SPELLS_SECTION, SpPanel)
