/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "build/sp-unknown-keys.h"

static guint
count_visit(SpUnknownKeys *self, const char *place)
{
  guint *visits = g_hash_table_lookup(self->visits, place);

  if (!visits) {
    visits = g_new0(guint, 1);
    g_hash_table_insert(self->visits, (gpointer)place, visits);
  }
  return ++*visits;
}

static char *
name_visit(const char *place, guint visit)
{
  return g_strdup_printf("%s %u", place, visit);
}

SpUnknownKeys
sp_unknown_keys_start(JsonNode *places)
{
  return (SpUnknownKeys){
      .places = places ? json_node_ref(places) : NULL,
      .visits = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
  };
}

void
sp_unknown_keys_clear(SpUnknownKeys *self)
{
  g_clear_pointer(&self->places, json_node_unref);
  g_clear_pointer(&self->visits, g_hash_table_unref);
}

void
sp_unknown_keys_store(SpUnknownKeys *self, const char *place, JsonObject *keys)
{
  const guint visit = count_visit(self, place);
  g_autofree char *name = NULL;

  if (!keys)
    return;
  if (!self->places) {
    self->places = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(self->places, json_object_new());
  }
  name = name_visit(place, visit);
  json_object_set_object_member(json_node_get_object(self->places), name, json_object_ref(keys));
}

JsonObject *
sp_unknown_keys_fetch(SpUnknownKeys *self, const char *place)
{
  g_autofree char *name = NULL;
  JsonNode *keys;

  if (!self->places)
    return NULL;
  name = name_visit(place, count_visit(self, place));
  keys = json_object_get_member(json_node_get_object(self->places), name);
  return keys ? json_node_get_object(keys) : NULL;
}
