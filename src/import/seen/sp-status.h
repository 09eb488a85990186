/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build.h"
#include "import/seen/sp-shown.h"
#include "import/sp-import-notes.h"

/* What a polymorph changes. */
typedef struct {
  /* Strength as an index. */
  SpShown attributes[SP_N_ATTRIBUTES];
  SpShown max_hp;
} SpShownBody;

/* The figures of the status lines, with gear in them. A plain value. */
typedef struct {
  SpShownBody body;
  /* As it was before the latest status lines began, in case they prove to be another shape's. */
  SpShownBody earlier_body;
  SpShown level;
  SpShown ac;
  SpShown dr;
  SpShown dr_by_part[SP_N_BODY_PARTS];
} SpStatus;

/* Reads a line of any status layout, or of the figures under ^X, and says whether it was one. If
 * @is_cut, the line's last figure is taken only where no more digits could follow it. */
bool sp_status_read(SpStatus *self, SpShown *alignment, const char *line, bool is_cut,
                    SpImportNotes *notes);

/* Whether @line has the labels of a status line that lies across the screen. */
bool sp_status_is_line(const char *line);

/* Whether no figure has been shown. */
bool sp_status_is_empty(const SpStatus *self);
