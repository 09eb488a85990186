/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The forms compared, or the weapons. */
#define SP_TYPE_FORMS_PAGE (sp_forms_page_get_type())
G_DECLARE_FINAL_TYPE(SpFormsPage, sp_forms_page, SP, FORMS_PAGE, SpPanel)
