/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* Who the character is, with its level and attributes. */
#define SP_TYPE_CHARACTER_SECTION (sp_character_section_get_type())
G_DECLARE_FINAL_TYPE(SpCharacterSection, sp_character_section, SP, CHARACTER_SECTION, SpPanel)
