/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-hazard.h"

const SpHazardInfo *
sp_hazard_info(SpHazard hazard)
{
  g_return_val_if_fail(hazard >= 0 && hazard < SP_N_HAZARDS, NULL);

  return sp_table_get(SP_CATALOGUE_HAZARDS, hazard, sp_hazard_info_new);
}

gpointer
sp_hazard_info_new(JsonObject *record)
{
  SpHazardInfo *self = g_new0(SpHazardInfo, 1);

  self->kills = sp_record_enum(record, "kills", SP_TYPE_KILLS, SP_KILLS_NEVER);
  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "name", &self->name);
  sp_record_string(record, "effect", &self->effect);
  sp_record_bool(record, "of_blows", &self->effect_is_of_blows);
  return self;
}

SpHazard
sp_record_hazard(JsonObject *record, const char *key)
{
  const char *id = NULL;

  sp_record_string(record, key, &id);
  return id ? sp_table_require(SP_CATALOGUE_HAZARDS, id) : SP_HAZARD_NONE;
}
