/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* The text that a player's bytes show, however they were saved: UTF-8 with no markup, terminal
 * codes or control characters but line feeds. Every character keeps its column. NULL, with the
 * cause, if the bytes cannot be read as text. */
char *sp_plain_text_new(const char *bytes, gsize length, GError **error);

/* @line with single spaces between its words, and no box drawing. */
char *sp_plain_text_squeeze(const char *line);
