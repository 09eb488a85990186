/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#define SP_TYPE_APPLICATION (sp_application_get_type())
G_DECLARE_FINAL_TYPE(SpApplication, sp_application, SP, APPLICATION, AdwApplication)

/* The program, ready for g_application_run(). */
SpApplication *sp_application_new(void);
