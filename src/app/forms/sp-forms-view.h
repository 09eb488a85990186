/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The table of forms, and under it the form that is chosen there. */
#define SP_TYPE_FORMS_VIEW (sp_forms_view_get_type())
G_DECLARE_FINAL_TYPE(SpFormsView, sp_forms_view, SP, FORMS_VIEW, SpPanel)
