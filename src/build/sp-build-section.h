/* SPDX-License-Identifier: MIT */

#pragma once

#include "build/sp-layout.h"

#include <json-glib/json-glib.h>

/* One object of a build file, with its members sorted into known and unknown. */
typedef struct {
  /* "armor.body", or empty at the top. Borrowed. */
  const char *path;
  const SpMember *layout;
  JsonNode *values[SP_LAYOUT_MEMBERS_MAX];
  /* NULL if there are none. */
  JsonObject *unknown;
} SpSection;

/* Sorts the members of @node, warning of each that is unknown or repeated. A NULL @node is an
 * empty object. */
bool sp_section_read(SpSection *self, JsonNode *node, GPtrArray *warnings, GError **error);
void sp_section_clear(SpSection *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpSection, sp_section_clear)

/* NULL where the key is absent or null. */
JsonNode *sp_section_get(const SpSection *self, const char *key);

/* Lends the text under @key, or leaves @text as it is where there is none. */
bool sp_section_get_text(const SpSection *self, const char *key, const char **text, GError **error);

/* Puts "path.key: " before the message, and returns false. @key may be NULL. */
bool sp_section_blame(const SpSection *self, const char *key, GError **error);
