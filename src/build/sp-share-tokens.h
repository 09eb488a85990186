/* SPDX-License-Identifier: MIT */

#pragma once

#include <json-glib/json-glib.h>

/* The body of a version 1 share code: a build's JSON, packed. Keys and common values take a byte,
 * and an id from the catalogue takes a hash of its spelling, so no table's order matters. */

/* @node holds only what the build writer writes for known keys. */
void sp_share_tokens_pack(GByteArray *out, JsonNode *node);

/* Takes any bytes. Zeroes may follow the value. */
JsonNode *sp_share_tokens_unpack(const guint8 *data, gsize length, GError **error);

/* The hash that stands for an id. A test holds that no two in the catalogue share one. */
guint32 sp_share_tokens_hash(const char *id);
