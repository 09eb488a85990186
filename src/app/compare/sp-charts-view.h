/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* Which form wins when: the damage of an attack, the length of a fight, and sweeps. */
#define SP_TYPE_CHARTS_VIEW (sp_charts_view_get_type())
G_DECLARE_FINAL_TYPE(SpChartsView, sp_charts_view, SP, CHARTS_VIEW, SpPanel)
