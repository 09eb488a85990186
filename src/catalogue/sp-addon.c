/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-addon.h"

gpointer
sp_addon_new(JsonObject *record)
{
  SpAddon *self = g_new(SpAddon, 1);

  *self = (SpAddon){
      .on = sp_record_enum(record, "on", SP_TYPE_ADDON_HOST, SP_ADDON_HOST_ANY),
      .place = sp_record_enum(record, "place", SP_TYPE_NAME_PLACE, SP_NAME_PLACE_PROPERTY),
      .unmodelled = SP_NO_STRINGS,
      .words = SP_NO_STRINGS,
      .unidentified_words = SP_NO_STRINGS,
  };
  sp_record_string(record, "id", &self->id);
  sp_record_string(record, "name", &self->name);
  sp_record_item_match(record, "fits", &self->fits);
  sp_record_properties(record, "properties", &self->properties);
  sp_record_strings(record, "unmodelled", &self->unmodelled);
  sp_record_strings(record, "words", &self->words);
  sp_record_strings(record, "unidentified_words", &self->unidentified_words);
  sp_record_string(record, "color", &self->color);
  sp_record_string(record, "appearance", &self->appearance);
  return self;
}
