/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/sp-table.h"

/* Headings, lines, lists and tables, written for a terminal or as Markdown. Text stays text. */
typedef struct {
  GString *out;
  /* SP_TABLE_TEXT or SP_TABLE_MARKDOWN. */
  SpTableFormat format;
} SpProse;

/* Starts an empty text. Finishing it hands the text to the caller. */
SpProse sp_prose_start(SpTableFormat format);
char *sp_prose_finish(SpProse *self);

/* Each of these is one block, set off by an empty line. */
void sp_prose_add_heading(SpProse *self, const char *text);
void sp_prose_add_paragraph(SpProse *self, const char *text);
void sp_prose_add_table(SpProse *self, const SpTable *table);

/* Adds nothing if there are no @items. @heading may be NULL. */
void sp_prose_add_list(SpProse *self, const char *heading, const char *const *items);
