/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* libvterm trusts the program that writes to it: it overruns its arrays on a code with many
 * parameters or a very large one, and loses its place on characters with no width. A file is not to
 * be trusted, so its bytes pass through this first. Start from all zeroes. */
typedef struct {
  /* For libvterm's parser alone, which draws nothing: characters pass as they are. */
  bool keeps_characters;
  /* Within an escape code: how far it has come. */
  guint8 stage;
  guint8 n_parameters;
  guint8 n_digits;
  /* The start of a character that the last bytes ended inside. */
  char partial[4];
  guint8 n_partial;
  /* A wall has been drawn in code page 437, whose lines can also pass for UTF-8. */
  bool is_code_page;
} SpTerminalFilter;

/* Appends @bytes to @safe, less the parameters that are too many or too long, and with every
 * character in UTF-8 and one cell wide. Bytes that are not UTF-8 are taken as code page 437. */
void sp_terminal_filter_run(SpTerminalFilter *self, const char *bytes, gsize length, GString *safe);
