/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-race-defences.h"

gpointer
sp_race_defences_new(JsonObject *record)
{
  SpRaceDefences *self = g_new0(SpRaceDefences, 1);

  sp_record_string(record, "id", &self->id);
  sp_record_tags(record, "tags", SP_TYPE_MONSTER_TAG, self->tags, true);
  sp_record_set(record, "resists", SP_TYPE_DAMAGE_TYPE, &self->resists);
  sp_record_set(record, "guards", SP_TYPE_GUARD, &self->guards);
  sp_record_bool(record, "chill", &self->chill);
  return self;
}
