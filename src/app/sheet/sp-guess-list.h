/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-panel.h"

/* A button that counts the values which an import had to guess, and lists each with its reason and
 * a way to confirm it. It is empty while there is none. */
#define SP_TYPE_GUESS_LIST (sp_guess_list_get_type())
G_DECLARE_FINAL_TYPE(SpGuessList, sp_guess_list, SP, GUESS_LIST, SpPanel)
