/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/files/sp-file-host.h"

/* The ways in which a player hands something over to be opened. */

/* Shows a file chooser. */
void sp_sources_choose_file(SpFileHost *host);

/* Shows a box to paste the game's text into. */
void sp_sources_ask_for_text(SpFileHost *host);

/* Opens what the clipboard holds. */
void sp_sources_paste(SpFileHost *host);

/* Makes the window take dropped files and text, and the primary selection on a middle click. */
void sp_sources_attach(SpFileHost *host);
