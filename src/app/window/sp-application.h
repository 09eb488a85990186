/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#define SP_TYPE_APPLICATION (sp_application_get_type())
G_DECLARE_FINAL_TYPE(SpApplication, sp_application, SP, APPLICATION, AdwApplication)

SpApplication *sp_application_new(void);
