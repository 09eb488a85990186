/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-key.h"

#include <json-glib/json-glib.h>

/* Single values of a build file, as people write them. Errors give the cause without the key. */

/* Sets an error such as "expected an object, not a list" and returns false. */
bool sp_value_refuse(JsonNode *node, const char *expected, GError **error);

/* Lends the text. */
const char *sp_value_read_text(JsonNode *node, GError **error);

/* Lends a list of at most @max elements. */
JsonArray *sp_value_read_list(JsonNode *node, guint max, GError **error);

/* A whole number from @min to @max, and a value of @type that is in the set @allowed. */
bool sp_value_read_int(JsonNode *node, int min, int max, int *value, GError **error);
bool sp_value_read_enum(JsonNode *node, GType type, guint32 allowed, int *value, GError **error);

/* Reads a plain key into its place in @owner. */
bool sp_value_read_key(JsonNode *node, const SpKey *key, void *owner, GError **error);
