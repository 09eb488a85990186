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
  sp_record_int(record, "sides_per_enchantment", &self.sides_per_enchantment);
  self.saber_dice = sp_record_enum(record, "saber_dice", SP_TYPE_SABER_DICE, SP_SABER_DICE_NONE);
  sp_record_int(record, "per_mastery", &self.per_mastery);
  return self;
}

static void
read_options(SpPower *self, JsonObject *record)
{
  SpPowerOption *options = g_new0(SpPowerOption, sp_record_length(record, "options"));

  for (; self->n_options < sp_record_length(record, "options"); self->n_options++) {
    JsonObject *option = sp_record_element(record, "options", self->n_options);

    sp_record_int(option, "weight", &options[self->n_options].weight);
    sp_record_powers(option, "powers", &options[self->n_options].powers);
  }
  self->options = options;
}

/* A key is read only for the effects that use it, so that on any other it is an unknown key. */
static void
read_details(SpPower *self, JsonObject *record)
{
  switch (self->effect) {
  case SP_EFFECT_EXTRA:
    sp_record_bool(record, "reducible", &self->reducible);
    sp_record_bool(record, "apart", &self->apart);
    sp_record_double(record, "chance", &self->chance);
    break;
  case SP_EFFECT_PICK:
    read_options(self, record);
    break;
  case SP_EFFECT_DRAIN:
    sp_record_bool(record, "surge", &self->surges);
    break;
  case SP_EFFECT_BLAST:
    self->type = sp_record_enum(record, "type", SP_TYPE_DAMAGE_TYPE, SP_DAMAGE_TYPE_NONE);
    sp_record_double(record, "chance", &self->chance);
    break;
  case SP_EFFECT_MAGICBANE:
    self->resisted_dice = self->amount.dice;
    sp_record_dice(record, "resisted_dice", &self->resisted_dice);
    sp_record_int(record, "resisted_shift", &self->resisted_shift);
    break;
  case SP_EFFECT_CANCEL:
    self->save = sp_record_enum(record, "save", SP_TYPE_SAVE, SP_SAVE_NONE);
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
    sp_record_bool(record, "late", &self->late);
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
