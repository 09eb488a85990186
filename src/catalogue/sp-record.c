/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-record.h"

#include "catalogue/sp-catalogue.h"

#include <gio/gio.h>

const char *const SP_NO_STRINGS[] = {NULL};

static JsonNode *
get_member(JsonObject *record, const char *key)
{
  return record ? json_object_get_member(record, key) : NULL;
}

static const char *
get_string_element(JsonObject *record, const char *key, guint index)
{
  return json_array_get_string_element(json_object_get_array_member(record, key), index);
}

/* Not g_intern_string(): GLib leaks its table each time that grows, which leak checks report. */
const char *
sp_record_intern(const char *text)
{
  static GMutex mutex;
  static GStringChunk *chunk;

  g_mutex_lock(&mutex);
  if (!chunk)
    chunk = g_string_chunk_new(4096);
  text = g_string_chunk_insert_const(chunk, text);
  g_mutex_unlock(&mutex);
  return text;
}

const char *
sp_record_get_file(const char *name)
{
  g_autofree char *path = g_strconcat(RESOURCE_PREFIX "/data/", name, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  g_assert_no_error(error);
  /* An uncompressed resource points into the program itself. */
  return g_bytes_get_data(bytes, NULL);
}

JsonNode *
sp_record_parse(const char *text, gssize length)
{
  g_autoptr(JsonParser) parser = json_parser_new();
  g_autoptr(GError) error = NULL;

  json_parser_load_from_data(parser, text, length, &error);
  g_assert_no_error(error);
  return json_parser_steal_root(parser);
}

JsonObject *
sp_record_object(JsonObject *record, const char *key)
{
  JsonNode *node = get_member(record, key);

  return node ? json_node_get_object(node) : NULL;
}

guint
sp_record_length(JsonObject *record, const char *key)
{
  JsonNode *node = get_member(record, key);

  return node ? json_array_get_length(json_node_get_array(node)) : 0;
}

JsonObject *
sp_record_element(JsonObject *record, const char *key, guint index)
{
  return json_array_get_object_element(json_object_get_array_member(record, key), index);
}

void
sp_record_bool(JsonObject *record, const char *key, bool *value)
{
  JsonNode *node = get_member(record, key);

  if (node)
    *value = json_node_get_boolean(node);
}

void
sp_record_int(JsonObject *record, const char *key, int *value)
{
  JsonNode *node = get_member(record, key);

  if (node)
    *value = (int)json_node_get_int(node);
}

void
sp_record_ints(JsonObject *record, const char *key, int *values, guint count)
{
  JsonNode *node = get_member(record, key);

  for (guint i = 0; node && i < count; i++)
    values[i] = (int)json_array_get_int_element(json_node_get_array(node), i);
}

void
sp_record_double(JsonObject *record, const char *key, double *value)
{
  JsonNode *node = get_member(record, key);

  if (node)
    *value = json_node_get_double(node);
}

void
sp_record_string(JsonObject *record, const char *key, const char **value)
{
  JsonNode *node = get_member(record, key);

  if (node)
    *value = sp_record_intern(json_node_get_string(node));
}

void
sp_record_strings(JsonObject *record, const char *key, const char *const **value)
{
  if (!get_member(record, key))
    return;

  const guint length = sp_record_length(record, key);
  const char **strings = g_new0(const char *, length + 1);

  for (guint i = 0; i < length; i++)
    strings[i] = sp_record_intern(get_string_element(record, key, i));
  *value = strings;
}

int
sp_record_enum(JsonObject *record, const char *key, GType type, int fallback)
{
  JsonNode *node = get_member(record, key);
  int value = fallback;

  if (node && !sp_enum_parse(type, json_node_get_string(node), &value))
    g_error("data: \"%s\" is no %s", json_node_get_string(node), g_type_name(type));
  return value;
}

int
sp_record_known_enum(JsonObject *record, const char *key, GType type, int fallback)
{
  JsonNode *node = get_member(record, key);
  int value = fallback;

  if (node)
    sp_enum_parse(type, json_node_get_string(node), &value);
  return value;
}

void
sp_record_set(JsonObject *record, const char *key, GType type, guint32 *set)
{
  if (!get_member(record, key))
    return;

  bool members[32] = {false};

  sp_record_tags(record, key, type, members, true);
  *set = 0;
  for (guint i = 0; i < G_N_ELEMENTS(members); i++)
    *set |= members[i] ? SP_BIT(i) : 0;
}

void
sp_record_tags(JsonObject *record, const char *key, GType type, bool *tags, bool value)
{
  const guint length = sp_record_length(record, key);

  for (guint i = 0; i < length; i++) {
    int tag = 0;

    if (sp_enum_parse(type, get_string_element(record, key, i), &tag))
      tags[tag] = value;
  }
}

void
sp_record_dice(JsonObject *record, const char *key, SpDice *dice)
{
  int values[] = {dice->count, dice->sides};

  sp_record_ints(record, key, values, G_N_ELEMENTS(values));
  *dice = (SpDice){values[0], values[1]};
}

void
sp_record_roll(JsonObject *record, const char *key, SpRoll *roll)
{
  JsonObject *object = sp_record_object(record, key);

  if (!object)
    return;
  *roll = (SpRoll){0};
  sp_record_dice(object, "dice", &roll->dice);
  sp_record_int(object, "flat", &roll->flat);
  sp_record_double(object, "per_enchantment", &roll->per_enchantment);
}

void
sp_record_ramp(JsonObject *record, const char *key, SpRamp *ramp)
{
  JsonObject *object = sp_record_object(record, key);

  if (!object)
    return;
  *ramp = (SpRamp){.times = 1, .per = 1};
  sp_record_int(object, "times", &ramp->times);
  sp_record_int(object, "add", &ramp->add);
  sp_record_int(object, "per", &ramp->per);
}

void
sp_record_body_parts(JsonObject *record, const char *key, int values[SP_N_BODY_PARTS])
{
  JsonObject *object = sp_record_object(record, key);

  for (int part = 0; object && part < SP_N_BODY_PARTS; part++) {
    values[part] = 0;
    sp_record_int(object, sp_enum_id(SP_TYPE_BODY_PART, part), &values[part]);
  }
}

SpExtraBlow
sp_record_extra_blow(JsonObject *record)
{
  SpExtraBlow blow = {0};

  sp_record_int(record, "level", &blow.level);
  sp_record_int(record, "accuracy", &blow.accuracy);
  return blow;
}

void
sp_record_dice_changes(JsonObject *record, const char *key, SpDiceChanges *changes)
{
  const guint length = sp_record_length(record, key);

  if (length == 0)
    return;

  SpDiceChange *list = g_new0(SpDiceChange, length);

  for (guint i = 0; i < length; i++) {
    JsonObject *change = sp_record_element(record, key, i);

    list[i].op = sp_record_enum(change, "op", SP_TYPE_DICE_OP, SP_DICE_OP_ADD_FLAT);
    sp_record_set(change, "when", SP_TYPE_DICE_CONDITION, &list[i].when);
    sp_record_int(change, "level", &list[i].level);
    sp_record_dice(change, "dice", &list[i].dice);
    sp_record_int(change, "value", &list[i].value);
  }
  *changes = (SpDiceChanges){list, length};
}

void
sp_record_item_match(JsonObject *record, const char *key, const SpItemMatch **match)
{
  JsonObject *object = sp_record_object(record, key);

  if (!object)
    return;

  SpItemMatch *self = g_new(SpItemMatch, 1);

  *self = (SpItemMatch){
      .items = SP_NO_STRINGS,
      .except = SP_NO_STRINGS,
      .skill = sp_record_skill(object, "skill", SP_SKILL_NONE),
      .has_tag = json_object_has_member(object, "tag"),
      .tag = sp_record_enum(object, "tag", SP_TYPE_TAG, SP_TAG_LIGHTSABER),
  };
  sp_record_strings(object, "items", &self->items);
  sp_record_strings(object, "except", &self->except);
  sp_record_string(object, "material", &self->material);
  *match = self;
}

SpSkill
sp_record_skill(JsonObject *record, const char *key, SpSkill fallback)
{
  JsonNode *node = get_member(record, key);

  return node ? sp_catalogue_find_skill(json_node_get_string(node)) : fallback;
}
