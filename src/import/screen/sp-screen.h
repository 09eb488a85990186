/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/screen/sp-grid.h"
#include "import/seen/sp-seen.h"

/* Reads the game's screens into an SpSeen. It remembers what a menu's next page will need. */
typedef struct SpScreenReader SpScreenReader;

/* @seen must outlive the reader. Its source says whether the grids are a paste or a recording. */
SpScreenReader *sp_screen_reader_new(SpSeen *seen);

/* Frees the reader, but not what it has seen. */
void sp_screen_reader_free(SpScreenReader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpScreenReader, sp_screen_reader_free)

/* Reads a whole paste, or one moment of a recording. This spoils @grid. */
void sp_screen_reader_read(SpScreenReader *self, SpGrid *grid);
