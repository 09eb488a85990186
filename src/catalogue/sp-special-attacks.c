/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-special-attacks.h"

static SpFactor
factor_of(const char *id, double value)
{
  SpFactor factor = {sp_record_intern(id), .factor = value};
  int kind = 0;

  if (sp_enum_parse(SP_TYPE_PROPERTY, id, &factor.word))
    factor.kind = SP_FACTOR_KIND_PROPERTY;
  else if (sp_enum_parse(SP_TYPE_GUARD, id, &factor.word))
    factor.kind = SP_FACTOR_KIND_GUARD;
  else if (sp_enum_parse(SP_TYPE_FACTOR_KIND, id, &kind))
    factor.kind = kind;
  else if (sp_table_require(SP_CATALOGUE_RACE_DEFENCES, id) >= 0)
    factor.kind = SP_FACTOR_KIND_RACE;
  return factor;
}

/* @usual with the factors under @key laid over them. */
static SpFactors
read_factors(JsonObject *record, const char *key, SpFactors usual)
{
  JsonObject *object = sp_record_object(record, key);
  JsonObjectIter iter;
  JsonNode *value;
  const char *id;

  if (!object)
    return usual;

  SpFactor *items = g_new(SpFactor, usual.length + json_object_get_size(object));
  guint length = 0;

  for (guint i = 0; i < usual.length; i++)
    if (!json_object_has_member(object, usual.items[i].id))
      items[length++] = usual.items[i];
  json_object_iter_init(&iter, object);
  while (json_object_iter_next(&iter, &id, &value))
    items[length++] = factor_of(id, json_node_get_double(sp_data_mark_read(value)));
  return (SpFactors){items, length};
}

static SpSpecialComponent
read_component(JsonArray *fields, JsonObject *own_factors)
{
  const char *id = json_array_get_string_element(fields, 0);
  const SpSpecialEffect *effect =
      sp_table_get(SP_CATALOGUE_SPECIAL_EFFECTS, sp_table_require(SP_CATALOGUE_SPECIAL_EFFECTS, id),
                   sp_special_effect_new);

  return (SpSpecialComponent){
      .effect = effect,
      .rate = json_array_get_double_element(fields, 1),
      .mean = effect->hazard == SP_HAZARD_NONE ? json_array_get_double_element(fields, 2) : 0,
      .factors = read_factors(own_factors, id, effect->factors),
  };
}

gpointer
sp_special_effect_new(JsonObject *record)
{
  SpSpecialEffect *self = g_new(SpSpecialEffect, 1);

  *self = (SpSpecialEffect){
      .kind = sp_record_enum(record, "kind", SP_TYPE_SPECIAL_KIND, SP_SPECIAL_KIND_SPELL),
      .hazard = sp_record_hazard(record, "hazard"),
      .factors = read_factors(record, "factors", (SpFactors){0}),
  };
  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "name", &self->name);
  sp_record_bool(record, "missile", &self->missile);
  return self;
}

gpointer
sp_special_attacks_new(JsonObject *record)
{
  SpSpecialAttacks *self = g_new0(SpSpecialAttacks, 1);
  JsonArray *list = json_node_get_array(sp_record_value(record, "components"));
  SpSpecialComponent *components = g_new(SpSpecialComponent, json_array_get_length(list));

  sp_record_string(record, "id", &self->id);
  self->components = components;
  self->n_components = json_array_get_length(list);
  for (guint i = 0; i < self->n_components; i++)
    components[i] = read_component(json_array_get_array_element(list, i),
                                   sp_record_object(record, "own_factors"));
  self->spell_factors = read_factors(record, "spell_factors", (SpFactors){0});
  sp_record_bool(record, "rough_damage", &self->rough_damage);
  sp_record_bool(record, "rough_hazards", &self->rough_hazards);
  return self;
}
