/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* The open build beside up to three others: files, presets or pinned copies. */
#define SP_TYPE_BUILDS_VIEW (sp_builds_view_get_type())
G_DECLARE_FINAL_TYPE(SpBuildsView, sp_builds_view, SP, BUILDS_VIEW, SpPanel)
