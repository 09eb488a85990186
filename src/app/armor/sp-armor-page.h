/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* What does this suit cost me? Each body armor against each form. */
#define SP_TYPE_ARMOR_PAGE (sp_armor_page_get_type())
G_DECLARE_FINAL_TYPE(SpArmorPage, sp_armor_page, SP, ARMOR_PAGE, SpPanel)
