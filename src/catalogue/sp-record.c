/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-record.h"

const char *const SP_NO_STRINGS[] = {NULL};

static JsonNode *
peek_member(JsonObject *record, const char *key)
{
  return record ? json_object_get_member(record, key) : NULL;
}

static int
parse_id(GType type, const char *id)
{
  int value = 0;

  if (!sp_enum_parse(type, id, &value))
    g_error("data: \"%s\" is no %s", id, g_type_name(type));
  return value;
}

JsonNode *
sp_record_value(JsonObject *record, const char *key)
{
  return sp_data_mark_read(peek_member(record, key));
}

const char *
sp_record_string_at(JsonObject *record, const char *key, guint index)
{
  return json_array_get_string_element(json_node_get_array(sp_record_value(record, key)), index);
}

int
sp_record_enum_at(JsonObject *record, const char *key, guint index, GType type)
{
  return parse_id(type, sp_record_string_at(record, key, index));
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

JsonObject *
sp_record_object(JsonObject *record, const char *key)
{
  JsonNode *node = peek_member(record, key);

  return node ? json_node_get_object(node) : NULL;
}

guint
sp_record_length(JsonObject *record, const char *key)
{
  JsonNode *node = peek_member(record, key);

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
  JsonNode *node = sp_record_value(record, key);

  if (node)
    *value = json_node_get_boolean(node);
}

void
sp_record_int(JsonObject *record, const char *key, int *value)
{
  JsonNode *node = sp_record_value(record, key);

  if (node)
    *value = (int)json_node_get_int(node);
}

void
sp_record_ints(JsonObject *record, const char *key, int *values, guint count)
{
  JsonNode *node = sp_record_value(record, key);

  for (guint i = 0; node && i < count; i++)
    values[i] = (int)json_array_get_int_element(json_node_get_array(node), i);
}

void
sp_record_double(JsonObject *record, const char *key, double *value)
{
  JsonNode *node = sp_record_value(record, key);

  if (node)
    *value = json_node_get_double(node);
}

void
sp_record_string(JsonObject *record, const char *key, const char **value)
{
  JsonNode *node = sp_record_value(record, key);

  if (node)
    *value = sp_record_intern(json_node_get_string(node));
}

void
sp_record_strings(JsonObject *record, const char *key, const char *const **value)
{
  if (!sp_record_value(record, key))
    return;

  const guint length = sp_record_length(record, key);
  const char **strings = g_new0(const char *, length + 1);

  for (guint i = 0; i < length; i++)
    strings[i] = sp_record_intern(sp_record_string_at(record, key, i));
  *value = strings;
}

int
sp_record_enum(JsonObject *record, const char *key, GType type, int fallback)
{
  JsonNode *node = sp_record_value(record, key);

  return node ? parse_id(type, json_node_get_string(node)) : fallback;
}

void
sp_record_set(JsonObject *record, const char *key, GType type, guint32 *set)
{
  if (peek_member(record, key))
    *set = 0;
  for (guint i = 0; i < sp_record_length(record, key); i++)
    *set |= SP_BIT(sp_record_enum_at(record, key, i, type));
}

void
sp_record_tags(JsonObject *record, const char *key, GType type, bool *tags, bool value)
{
  for (guint i = 0; i < sp_record_length(record, key); i++)
    tags[sp_record_enum_at(record, key, i, type)] = value;
}

void
sp_record_properties(JsonObject *record, const char *key, SpPropertySet *properties)
{
  for (guint i = 0; i < sp_record_length(record, key); i++)
    sp_properties_add(properties, sp_record_enum_at(record, key, i, SP_TYPE_PROPERTY));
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
  JsonNode *node = sp_record_value(record, key);

  return node ? sp_skill_of_id(json_node_get_string(node)) : fallback;
}

SpSkill
sp_skill_of_id(const char *id)
{
  return sp_table_require(SP_CATALOGUE_SKILLS, id);
}

gconstpointer
sp_record_reference(JsonObject *record, const char *key, SpCatalogueTable table, SpRecordFunc make)
{
  const char *id = NULL;

  sp_record_string(record, key, &id);
  return id ? sp_table_get(table, sp_table_require(table, id), make) : NULL;
}
