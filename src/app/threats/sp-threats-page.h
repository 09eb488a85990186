/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* What can kill you: the target attack by attack, and the monsters that lie ahead. */
#define SP_TYPE_THREATS_PAGE (sp_threats_page_get_type())
G_DECLARE_FINAL_TYPE(SpThreatsPage, sp_threats_page, SP, THREATS_PAGE, SpPanel)
