/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* How should I fight this? The table of forms, and under it the form that is chosen there. */
#define SP_TYPE_FORMS_PAGE (sp_forms_page_get_type())
G_DECLARE_FINAL_TYPE(SpFormsPage, sp_forms_page, SP, FORMS_PAGE, SpPanel)
