/* SPDX-License-Identifier: MIT */

#pragma once

#include <json-glib/json-glib.h>

/* The keys of a build file that this version does not know, filed by where they stood.
 *
 * A place is a section's path or an item's id, and counts its visits: the third dagger written gets
 * the keys of the third dagger read. So keys follow an item from the stash to a hand, and never
 * land on another kind of item. The reader and the writer must visit items in the same order. */
typedef struct {
  /* An object from "place visit" to an object of keys; NULL while there are none. */
  JsonNode *places;
  GHashTable *visits;
} SpUnknownKeys;

/* Takes a reference to @places, which may be NULL. */
SpUnknownKeys sp_unknown_keys_start(JsonNode *places);
void sp_unknown_keys_clear(SpUnknownKeys *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpUnknownKeys, sp_unknown_keys_clear)

/* These each count a visit to @place, a static string. No keys is NULL. */
void sp_unknown_keys_store(SpUnknownKeys *self, const char *place, JsonObject *keys);
JsonObject *sp_unknown_keys_fetch(SpUnknownKeys *self, const char *place);
