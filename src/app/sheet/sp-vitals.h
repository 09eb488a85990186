/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* Hit points, AC, DR, magic cancellation, load and properties at a glance. A click on either half
 * says where they come from. */
#define SP_TYPE_VITALS (sp_vitals_get_type())
G_DECLARE_FINAL_TYPE(SpVitals, sp_vitals, SP, VITALS, SpPanel)
