/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

/* Gives @window the size and page that it had last time, and stores them again when it goes. If
 * the settings schema is nowhere to be found, nothing is remembered. */
void sp_window_state_track(GtkWindow *window, AdwViewStack *pages);
