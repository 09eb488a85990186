/* SPDX-License-Identifier: MIT */

#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>

/* Writes JSON straight to text. Unlike json-glib's generator, it always writes valid JSON, and the
 * shortest digits that read back as the same number.
 *
 * Each @key names a member of the open object, and is NULL in an array or at the top. */

typedef enum {
  SP_JSON_COMPACT,
  SP_JSON_INDENTED,
} SpJsonStyle;

typedef struct SpJsonWriter SpJsonWriter;

/* A writer with nothing written. */
SpJsonWriter *sp_json_writer_new(SpJsonStyle style);
void sp_json_writer_free(SpJsonWriter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpJsonWriter, sp_json_writer_free)

/* Takes the text, which ends with a line feed, and leaves the writer ready for another value. */
char *sp_json_writer_finish(SpJsonWriter *self);

/* Opens and closes an object. */
void sp_json_begin_object(SpJsonWriter *self, const char *key);
void sp_json_end_object(SpJsonWriter *self);

/* The same, but an object with no members is taken back, with its key. */
void sp_json_end_object_or_omit(SpJsonWriter *self);

/* How many members the open object has so far. */
guint sp_json_count_members(SpJsonWriter *self);

/* Opens and closes an array. */
void sp_json_begin_array(SpJsonWriter *self, const char *key);
void sp_json_end_array(SpJsonWriter *self);

/* NULL is written as null, and so is a number that is not finite. */
void sp_json_write_string(SpJsonWriter *self, const char *key, const char *value);
void sp_json_write_number(SpJsonWriter *self, const char *key, double value);
void sp_json_write_int(SpJsonWriter *self, const char *key, gint64 value);
void sp_json_write_bool(SpJsonWriter *self, const char *key, bool value);
void sp_json_write_strings(SpJsonWriter *self, const char *key, const char *const *values);
void sp_json_write_node(SpJsonWriter *self, const char *key, JsonNode *node);

/* Appends the shortest text that reads back as the finite @value, whatever the locale. */
void sp_json_append_number(GString *out, double value);
