/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"

enum {
  /* The bytes left in a line of IRC after the sender and the channel. */
  SP_IRC_LINE_MAX = 400,
};

/* A build with its name and assumptions as one word of ASCII. The notes, the stash and unknown
 * keys stay behind. */
char *sp_share_code_encode(const SpBuildFile *file);

/* Translated sentences for whoever shares @file: what the code leaves out, and whether it is too
 * long for a line of IRC. */
GStrv sp_share_code_dup_caveats(const SpBuildFile *file);

/* Whether pasted text holds what is meant as a code, of any version, whole or not. */
bool sp_share_code_detect(const char *text);

/* Reads the first code in @text. It may stand among other words, in a web address, or over
 * several lines of a chat.
 * @warnings is as in base/sp-warnings.h, and may be NULL. */
SpBuildFile *sp_share_code_decode(const char *text, GPtrArray *warnings, GError **error);
