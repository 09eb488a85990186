/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* What follows "saberplan1:" in a share code is the Base64 of: the number of Base64 characters, in
 * two bytes; the body; zeroes, so that Base64 needs no padding; and four bytes of the SHA-256 of
 * all that. The length and the checksum tell which of the text around a code belongs to it. */

enum {
  /* In characters: the most that the two bytes can count. */
  SP_SHARE_CODE_LENGTH_MAX = 65532,
};

/* The Base64 for a body, which must fit. */
char *sp_share_envelope_seal(const guint8 *body, gsize length);

/* The body of the code that @text starts with, with its zeroes; or NULL if it is damaged. The code
 * may be broken by spaces and line breaks, with nicks, times or a window's frame among its pieces.
 */
GBytes *sp_share_envelope_open(const char *text);
