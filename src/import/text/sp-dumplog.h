/* SPDX-License-Identifier: MIT */

#pragma once

#include "import/seen/sp-seen.h"

/* Both take text as sp_plain_text_new() gives it. */

/* Whether @text has a dumplog's opening: who the character is, then a version or a heading. */
bool sp_dumplog_detect(const char *text);

/* What the first dumplog in @text shows. NULL, with the cause, if the game offers no such
 * character. */
SpSeen *sp_dumplog_read(const char *text, GError **error);
