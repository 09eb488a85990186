/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The skills that bear on the build, or all of them, with the slots that they cost. */
#define SP_TYPE_SKILLS_SECTION (sp_skills_section_get_type())
G_DECLARE_FINAL_TYPE(SpSkillsSection, sp_skills_section, SP, SKILLS_SECTION, SpPanel)
