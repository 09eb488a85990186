/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* Hit points, energy, regeneration, magic cancellation and load, each with its terms. */
#define SP_TYPE_BODY_FIGURES (sp_body_figures_get_type())
G_DECLARE_FINAL_TYPE(SpBodyFigures, sp_body_figures, SP, BODY_FIGURES, SpPanel)
