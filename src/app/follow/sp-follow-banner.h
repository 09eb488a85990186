/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/files/sp-file-host.h"

#include <adwaita.h>

/* Follows a game into a window's document, and says how that is going. It is hidden while nothing
 * is followed. Opening another build ends the following. */
#define SP_TYPE_FOLLOW_BANNER (sp_follow_banner_get_type())
G_DECLARE_FINAL_TYPE(SpFollowBanner, sp_follow_banner, SP, FOLLOW_BANNER, AdwBin)

/* Call it once. It gives the host's window the action "follow", which asks for a log. */
void sp_follow_banner_attach(SpFollowBanner *self, SpFileHost *host);

/* Follows @log in place of any other, once unsaved changes are saved or given up. */
void sp_follow_banner_follow(SpFollowBanner *self, GFile *log);
