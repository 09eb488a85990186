/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-body-records.h"

gpointer
sp_property_info_new(JsonObject *record)
{
  SpPropertyInfo *self = g_new(SpPropertyInfo, 1);

  *self = (SpPropertyInfo){
      .eaten = sp_record_enum(record, "eaten", SP_TYPE_EATEN, SP_EATEN_NEVER),
      .final = SP_NO_STRINGS,
      .current = SP_NO_STRINGS,
  };
  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "name", &self->name);
  sp_record_bool(record, "combat", &self->combat);
  sp_record_bool(record, "intrinsic", &self->intrinsic);
  sp_record_properties(record, "implies", &self->implies);
  sp_record_strings(record, "final", &self->final);
  sp_record_strings(record, "current", &self->current);
  return self;
}

gpointer
sp_breath_new(JsonObject *record)
{
  SpBreath *self = g_new(SpBreath, 1);
  JsonObject *levels = sp_record_object(record, "properties_at");

  *self = (SpBreath){.carry_factor = 1};
  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "name", &self->name);
  for (int property = 0; property < SP_N_PROPERTIES; property++)
    sp_record_int(levels, sp_enum_id(SP_TYPE_PROPERTY, property), &self->properties_at[property]);
  sp_record_set(record, "guards", SP_TYPE_GUARD, &self->guards);
  sp_record_int(record, "from_level", &self->from_level);
  sp_record_int(record, "speed", &self->speed);
  sp_record_int(record, "strength_damage", &self->strength_damage);
  sp_record_double(record, "carry_factor", &self->carry_factor);
  return self;
}

gpointer
sp_spell_new(JsonObject *record)
{
  SpSpell *self = g_new(SpSpell, 1);

  *self = (SpSpell){.school = sp_record_skill(record, "school", SP_SKILL_NONE)};
  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "name", &self->name);
  sp_record_int(record, "level", &self->level);
  sp_record_int(record, "energy", &self->energy);
  sp_record_bool(record, "emergency", &self->emergency);
  return self;
}
