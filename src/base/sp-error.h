/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* Input that is refused. Messages are translated, plain text and safe for a terminal. */
#define SP_ERROR (sp_error_quark())

typedef enum {
  /* It is not text, not JSON, or damaged. */
  SP_ERROR_SYNTAX,
  /* It is well formed but holds a value that is not allowed. */
  SP_ERROR_INVALID,
  SP_ERROR_TOO_LARGE,
  /* A later version of the format. */
  SP_ERROR_TOO_NEW,
} SpError;

GQuark sp_error_quark(void);

/* Sets the error and is false, for "return sp_fail(...)". */
#define sp_fail(error, code, ...) (g_set_error((error), SP_ERROR, (code), __VA_ARGS__), false)

/* Refuses input of more than @limit bytes. */
void sp_error_set_too_large(GError **error, gsize limit);
