/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-weapon-record.h"

#include "catalogue/sp-record.h"

void
sp_record_weapon_dice(JsonObject *owner, const char *key, SpWeaponDice *dice)
{
  JsonObject *record = sp_record_object(owner, key);

  if (!record)
    return;
  *dice = (SpWeaponDice){0};
  sp_record_dice(record, "main", &dice->main);
  sp_record_dice(record, "bonus", &dice->bonus);
  sp_record_int(record, "flat", &dice->flat);
  sp_record_bool(record, "exploding", &dice->exploding);
  sp_record_int(record, "explode_bonus", &dice->explode_bonus);
  sp_record_bool(record, "lucky", &dice->lucky);
}

void
sp_record_dice_pair(JsonObject *record, const char *key, SpDicePair *pair)
{
  JsonObject *object = sp_record_object(record, key);

  sp_record_weapon_dice(object, "small", &pair->small);
  sp_record_weapon_dice(object, "large", &pair->large);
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
    list[i].when = sp_record_condition(change);
    sp_record_dice(change, "dice", &list[i].dice);
    sp_record_int(change, "value", &list[i].value);
  }
  *changes = (SpDiceChanges){list, length};
}
