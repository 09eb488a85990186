/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* What each body armor costs in forms and gives in protection, as a matrix or as a plot. */
#define SP_TYPE_ARMOR_PAGE (sp_armor_page_get_type())
G_DECLARE_FINAL_TYPE(SpArmorPage, sp_armor_page, SP, ARMOR_PAGE, SpPanel)
