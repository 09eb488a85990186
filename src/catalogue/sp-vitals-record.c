/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-vitals-record.h"

#include <math.h>

static SpGain
read_gain(JsonObject *record, const char *key)
{
  JsonArray *means = json_node_get_array(sp_record_value(record, key));

  return (SpGain){json_array_get_double_element(means, 0), json_array_get_double_element(means, 1),
                  json_array_get_double_element(means, 2)};
}

static SpRate
read_rate(JsonObject *record, const char *key)
{
  JsonObject *object = sp_record_object(record, key);
  SpRate self = {0};

  sp_record_double(object, "scale", &self.scale);
  sp_record_int(object, "add", &self.add[SP_GENDER_MALE]);
  self.add[SP_GENDER_FEMALE] = self.add[SP_GENDER_MALE];
  sp_record_int(object, "add_female", &self.add[SP_GENDER_FEMALE]);
  return self;
}

/* Keeps how far each is from @neutral. */
static void
read_by_blessing(JsonObject *record, const char *key, double neutral, int *parts)
{
  JsonObject *object = sp_record_object(record, key);

  for (SpBuc buc = 0; object && buc <= SP_BUC_CURSED; buc++) {
    double value = neutral;

    sp_record_double(object, sp_enum_id(SP_TYPE_BUC, buc), &value);
    parts[buc] = (int)lround((value - neutral) * SP_PER_MILLE);
  }
}

SpRoleVitals
sp_record_role_vitals(JsonObject *record)
{
  SpRoleVitals self = {
      .hp_gain = read_gain(record, "hp_gain"),
      .energy_gain = read_gain(record, "energy_gain"),
      .healing = read_rate(record, "healing"),
      .recovery = read_rate(record, "recovery"),
      .heals_by = sp_record_enum(record, "heals_by", SP_TYPE_HEALS_BY, SP_HEALS_BY_NATURE),
      .frame = SP_USUAL_FRAME,
      .carry_factor = 1,
  };

  sp_record_int(record, "gains_change_at", &self.gains_change_at);
  sp_record_int(record, "frame", &self.frame);
  sp_record_double(record, "carry_factor", &self.carry_factor);
  sp_record_bool(record, "light_load", &self.light_load);
  return self;
}

void
sp_item_vitals_read(SpItemVitals *self, JsonObject *record)
{
  sp_record_int(record, "healing_bonus", &self->healing_bonus);
  sp_record_strings(record, "recovery_roles", &self->recovery_roles);
  sp_record_int(record, "skin_tight", &self->skin_tight);
  sp_record_int(record, "worn_weight", &self->worn_weight);
  sp_record_bool(record, "weight_varies", &self->weight_varies);
  read_by_blessing(record, "carry_bonus", 0, self->carry_bonus);
  read_by_blessing(record, "carry_factor", 1, self->carry_factor);
  sp_record_int(record, "charge", &self->charge);
  sp_record_bool(record, "feeds_on_life", &self->feeds_on_life);
}
