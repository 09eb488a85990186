/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

enum {
  SP_RECENT_MAX = 8,
};

/* The builds last opened or saved, which all windows and processes share. */

/* Puts @location first. */
void sp_recent_add(GFile *location);

/* Refills @menu with win.open-recent items, the latest first, leaving out files that have gone. */
void sp_recent_fill_menu(GMenu *menu);

/* A menu's label that shows @text as it is. */
char *sp_menu_label_escape(const char *text);
