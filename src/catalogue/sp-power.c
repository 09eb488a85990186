/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-power.h"

#include "catalogue/sp-record.h"

static SpAmount
read_amount(JsonObject *record)
{
  SpAmount self = {.times = 1};
  int fraction[2] = {0};
  int min = 0;

  sp_record_int(record, "times", &self.times);
  sp_record_ints(record, "base", fraction, G_N_ELEMENTS(fraction));
  sp_record_int(record, "min", &min);
  g_assert(min == 0 || min == 1);
  self.share = (SpShare){fraction[0], fraction[1], min == 1};
  sp_record_bool(record, "round_up", &self.share.rounds_up);
  sp_record_dice(record, "dice", &self.dice);
  sp_record_int(record, "flat", &self.flat);
  sp_record_double(record, "per_enchantment", &self.per_enchantment);
  sp_record_int(record, "enchantment_offset", &self.enchantment_offset);
  sp_record_int(record, "per_mastery", &self.per_mastery);
  return self;
}

/* A key is read only for the effects that use it, so that on any other it is an unknown key. */
static void
read_details(SpPower *self, JsonObject *record)
{
  switch (self->effect) {
  case SP_EFFECT_EXTRA:
    sp_record_bool(record, "reducible", &self->reducible);
    break;
  case SP_EFFECT_VORPAL:
    self->cut = sp_record_enum(record, "cut", SP_TYPE_CUT, SP_CUT_BY_DAMAGE_TYPE);
    break;
  case SP_EFFECT_BOLT:
  case SP_EFFECT_BLIND:
  case SP_EFFECT_COUNTER:
    sp_record_double(record, "chance", &self->chance);
    break;
  case SP_EFFECT_POISON:
    sp_record_int(record, "deadly", &self->deadly);
    sp_record_bool(record, "halved", &self->halved);
    break;
  case SP_EFFECT_SEAR_INSTEAD:
    self->hate = sp_record_enum(record, "hate", SP_TYPE_HATE, SP_HATE_SILVER);
    break;
  case SP_EFFECT_ATTRIBUTE:
    self->attribute = sp_record_enum(record, "attribute", SP_TYPE_ATTRIBUTE, SP_ATTRIBUTE_STR);
    break;
  case SP_EFFECT_AGILITY:
    sp_record_bool(record, "late", &self->late);
    break;
  case SP_EFFECT_ARMOR_DR:
    sp_record_set(record, "covers", SP_TYPE_BODY_PART, &self->covers);
    break;
  default:
    break;
  }
}

void
sp_record_powers(JsonObject *record, const char *key, SpPowers *powers)
{
  const guint added = sp_record_length(record, key);

  if (added == 0)
    return;

  SpPower *items = g_new(SpPower, powers->length + added);

  for (guint i = 0; i < powers->length; i++)
    items[i] = powers->items[i];
  for (guint i = 0; i < added; i++) {
    JsonObject *object = sp_record_element(record, key, i);
    SpPower *power = &items[powers->length++];

    *power = (SpPower){
        .effect = sp_record_enum(object, "do", SP_TYPE_EFFECT, SP_EFFECT_EXTRA),
        .amount = read_amount(object),
        .when = sp_record_condition(object),
        .chance = 1,
    };
    read_details(power, object);
    powers->effects |= SP_EFFECT_BIT(power->effect);
  }
  powers->items = items;
}
