/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-build-file.h"

enum {
  SP_SHARE_CODE_LENGTH_MAX = 4096,
};

/* A build with its name as one word of ASCII. The notes, the stash and unknown keys stay behind. */
char *sp_share_code_encode(const SpBuildFile *file);

/* Whether pasted text holds what is meant as a code, of any version, whole or not. */
bool sp_share_code_detect(const char *text);

/* Reads the first code in @text. Words around it and spaces or line breaks in it do no harm.
 * @warnings is as in base/sp-warnings.h, and may be NULL. */
SpBuildFile *sp_share_code_decode(const char *text, GPtrArray *warnings, GError **error);

/* Makes a code of any packed body, with its length and checksum. Fuzzing needs it to get past them.
 */
char *sp_share_code_seal(const guint8 *body, gsize length);
