/* SPDX-License-Identifier: MIT */

#pragma once

#include <json-glib/json-glib.h>

enum {
  SP_JSON_BYTES_MAX = 4 * 1024 * 1024,
  SP_JSON_DEPTH_MAX = 16,
  SP_JSON_VALUES_MAX = 100000,
  /* In one object. */
  SP_JSON_KEYS_MAX = 1000,
  /* Before a number's point, so that a whole number fits in 64 bits. */
  SP_JSON_DIGITS_MAX = 18,
};

/* Parses a user's bytes, in any encoding that sp_text_decode() takes, as exactly one JSON value
 * within the limits above. Errors give line and column. Of a repeated key the last value counts,
 * and @warnings, if given, gains a sentence. */
JsonNode *sp_json_read(const void *data, gsize length, GPtrArray *warnings, GError **error);
