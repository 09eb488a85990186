/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* What the character holds and wears, and the form that it fights in. */
#define SP_TYPE_GEAR_SECTION (sp_gear_section_get_type())
G_DECLARE_FINAL_TYPE(SpGearSection, sp_gear_section, SP, GEAR_SECTION, SpPanel)
