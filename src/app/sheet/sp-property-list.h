/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* Each property that the character has, with where it comes from, and the important ones that it
 * lacks. */
#define SP_TYPE_PROPERTY_LIST (sp_property_list_get_type())
G_DECLARE_FINAL_TYPE(SpPropertyList, sp_property_list, SP, PROPERTY_LIST, SpPanel)
